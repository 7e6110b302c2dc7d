# The texts and labels are model-written, and their people, places and events are invented.
- language: nl
  kind: outcome
  articles:
  - {hours: 0, title: "Dijk bij Oosterwaal dreigt te bezwijken", text: ["De dijk bij Oosterwaal kan elk moment doorbreken, waarschuwt het waterschap.", "Militairen hebben 20.000 zandzakken gelegd."]}
  - {hours: 41, title: "Oosterwaal houdt droge voeten", text: ["De rivier is een meter gezakt en het gevaar voor het dorp is geweken.", "Het leger bracht twintigduizend zakken zand aan."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: nl
  kind: other figure
  articles:
  - {hours: 0, title: "Fietsenmaker Veldra failliet", text: ["Fietsfabrikant Veldra is failliet, waardoor 450 mensen hun baan verliezen."]}
  - {hours: 30, title: "Zesduizend klanten wachten op fiets", text: ["Door het bankroet van Veldra zijn 6000 klanten hun aanbetaling kwijt, meldt de curator."]}
  overtakes: []
  repeats: []
- language: nl
  kind: denial
  articles:
  - {hours: 0, title: "Explosief gevonden op station Meerdam", text: ["Op station Meerdam is een bom aangetroffen in een koffer.", "Een schoonmaker sloeg alarm."]}
  - {hours: 3, title: "Verdachte koffer bevatte metronoom", text: ["Het getik bleek afkomstig van de spullen van een verstrooide muziekstudent, volkomen onschuldig."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: nl
  kind: other negation
  articles:
  - {hours: 0, title: "Vogelgriep in Harkelo", text: ["Op een pluimveebedrijf in Harkelo is vogelgriep vastgesteld.", "Alle 60.000 kippen worden geruimd."]}
  - {hours: 23, title: "Geen mensen besmet", text: ["Berichten dat de boer uit Harkelo zelf ziek is geworden, kloppen niet, zegt de gezondheidsdienst.", "Het virus werd bij zijn pluimvee aangetoond."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: nl
  kind: figure revised
  articles:
  - {hours: 0, title: "Tunnel twee dagen dicht", text: ["De Zuiderhaventunnel blijft na een vrachtwagenbrand twee dagen dicht."]}
  - {hours: 36, title: "Nog weken omrijden", text: ["Het beton is zo zwaar aangetast dat automobilisten pas over anderhalve maand weer onder de haven door kunnen."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: nl
  kind: reversal
  articles:
  - {hours: 0, title: "Schaatsster Terpstra gediskwalificeerd", text: ["Femke Terpstra is haar goud op de 1500 meter kwijt wegens een foute wissel."]}
  - {hours: 5, title: "Ploeg tekent protest aan", text: ["De coach van Terpstra noemt het besluit belachelijk."]}
  - {hours: 26, title: "Terpstra toch kampioen", text: ["Na bestudering van nieuwe beelden hing de jury haar de medaille alsnog om."]}
  overtakes: ["c0 a0", "c0 at", "ct a0", "ct at"]
  repeats: []
