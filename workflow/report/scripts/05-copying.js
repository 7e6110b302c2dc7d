// Buttons that put text on the clipboard, and say that they did.

const NOTICE_MS = 4000;
let noticeTimer;

function notify(message) {
  fill(byId("notice"), message);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(byId("notice")), NOTICE_MS);
}

// `what` names the text in the notice.
const copying = (what, text) => ({
  async onclick() {
    try {
      await navigator.clipboard.writeText(text());
      notify(`Copied ${what}.`);
    } catch {
      notify("The browser does not let this page copy. Select the text instead.");
    }
  },
});
