// The address keeps the event and language, so that a view can be bookmarked.

const asked = new URLSearchParams(location.hash.slice(1));
const preferred = [asked.get("language"), navigator.language.split("-")[0], "en", SUMMARIZED[0]];
const view = {
  event: EVENTS.find((event) => event.name === asked.get("event")) ?? EVENTS[0],
  language: preferred.find((code) => SUMMARIZED.includes(code)),
  across: "systems",
  metric: MAIN_METRIC,
};

const changeView = startSummaries(view, () => {
  const address = new URLSearchParams({ event: view.event.name, language: view.language });
  history.replaceState(null, "", `#${address}`);
});
if (METRICS.length) startLeaderboard((metric) => changeView({ metric }));
if (asked.has("event")) byId("summaries").scrollIntoView();
