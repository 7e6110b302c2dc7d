# The texts and labels are model-written, and their people, places and events are invented.
- language: ro
  kind: ended
  articles:
  - {hours: 0, title: "Fetiță dispărută la Valea Mierlei", text: ["O fetiță de șase ani este căutată de sute de oameni la Valea Mierlei.", "Ea a plecat din curte luni după-amiază."]}
  - {hours: 18, title: "Ilinca e acasă", text: ["Un cioban a dat peste copilă dormind într-o căpiță și a dus-o teafără părinților.", "Micuța ieșise pe poartă luni după prânz."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: ro
  kind: follow-up
  articles:
  - {hours: 0, title: "Cinci morți la o trecere de cale ferată", text: ["Cinci oameni au murit după ce un tren a lovit un microbuz la Dumbrăvița Nouă."]}
  - {hours: 48, title: "Alte 30 de treceri, fără barieră", text: ["Un control pornit după tragedie a găsit 30 de treceri fără barieră în județ.", "Ciocnirea dintre tren și microbuz a curmat cinci vieți."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: ro
  kind: reversal
  articles:
  - {hours: 0, title: "Bacșișul va fi impozitat cu 20%", text: ["Guvernul introduce de la 1 mai un impozit de 20% pe bacșiș."]}
  - {hours: 75, title: "Premierul dă înapoi", text: ["Ospătarii vor păstra fiecare leu lăsat de clienți, a anunțat premierul Dobrin, aruncând măsura la coș."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: ro
  kind: other negation
  articles:
  - {hours: 0, title: "Atac informatic la spitalul din Arieșeni-Vale", text: ["Hackerii au blocat calculatoarele spitalului din Arieșeni-Vale."]}
  - {hours: 24, title: "Spitalul nu a plătit", text: ["Managerul dezminte că ar fi plătit vreo răscumpărare.", "Medicii scriu fișele de mână."]}
  overtakes: []
  repeats: []
- language: ro
  kind: toll raised
  articles:
  - {hours: 0, title: "Explozie la o stație GPL: un mort", text: ["Un om a murit în explozia unei stații GPL din Cernești-Deal.", "Stația nu avea autorizație."]}
  - {hours: 55, title: "Bilanțul urcă la patru morți", text: ["Numărul morților de la Cernești-Deal a ajuns la patru."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: ro
  kind: retold
  articles:
  - {hours: 0, title: "Salariul minim crește cu 10%", text: ["Salariul minim va crește de la 4.000 la 4.400 de lei în ianuarie."]}
  - {hours: 6, title: "400 de lei în plus", text: ["Cei mai slab plătiți angajați vor primi cu 400 de lei mai mult de la începutul anului."]}
  overtakes: []
  repeats: ["b0 a0"]
