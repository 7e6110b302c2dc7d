# The texts and labels are model-written, and their people, places and events are invented.
- language: he
  kind: ended
  articles:
  - {hours: 0, title: "חיפושים אחר מטייל בנחל ערבות", text: ["מטייל בן 22 נעדר מאז שבת באזור נחל ערבות.", "הוא יצא למסלול לבדו."]}
  - {hours: 30, title: "סוף טוב במדבר", text: ["רועה צאן הבחין בצעיר בפתח מערה, והוא כבר התאחד עם הוריו כשהוא בריא ושלם.", "הצעיר טייל ללא שותפים."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: he
  kind: other figure
  articles:
  - {hours: 0, title: "סייברנוף נמכרת ב-600 מיליון דולר", text: ["חברת סייברנוף נמכרת לתאגיד אלטרון תמורת 600 מיליון דולר."]}
  - {hours: 18, title: "העובדים יקבלו 45 מיליון", text: ["עובדי סייברנוף יתחלקו ב-45 מיליון דולר בעקבות העסקה."]}
  overtakes: []
  repeats: []
- language: he
  kind: reversal
  articles:
  - {hours: 0, title: "הופעת הענק בפארק בוטלה", text: ["ההופעה של נועם ברקאי בפארק האלונים לא תתקיים, לאחר שהמשטרה סירבה לאשר אותה.", "נמכרו 30 אלף כרטיסים."]}
  - {hours: 47, title: "ברקאי יעלה לבמה", text: ["המפיקים הוסיפו יציאות חירום וקיבלו אור ירוק למופע במועד המקורי."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: he
  kind: other negation
  articles:
  - {hours: 0, title: "ראש עיריית גבעת רימון נחקר", text: ["ראש עיריית גבעת רימון, אבי שלהב, נחקר בחשד למרמה."]}
  - {hours: 14, title: "שלהב: לא אתפטר", text: ["שלהב הכחיש כי הוא שוקל לעזוב את תפקידו.", "המשטרה חקרה אותו בחשד לעבירות מרמה."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: he
  kind: toll raised
  articles:
  - {hours: 0, title: "שני הרוגים בקריסת חניון", text: ["שני פועלים נהרגו בקריסת חניון בנווה שחף."]}
  - {hours: 36, title: "מניין ההרוגים עלה לחמישה", text: ["מספר ההרוגים באסון החניון בנווה שחף עלה לחמישה.", "מנהל העבודה עוכב לחקירה."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: he
  kind: reaction
  articles:
  - {hours: 0, title: "המים יתייקרו בשישה אחוזים", text: ["תעריף המים יעלה בשישה אחוזים בינואר."]}
  - {hours: 23, title: "החקלאים זועמים", text: ["ארגון החקלאים דורש לבטל את ההתייקרות ומאיים לחסום כבישים."]}
  overtakes: []
  repeats: []
