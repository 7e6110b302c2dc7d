# The texts and labels are model-written, and their people, places and events are invented.
- language: cs
  kind: ended
  articles:
  - {hours: 0, title: "Trať u Lhotic je neprůjezdná", text: ["Vlaky mezi Lhoticemi a Brodcem nejezdí kvůli sesuvu skály.", "Kameny spadly po nočním lijáku."]}
  - {hours: 38, title: "Cestující už nemusí do autobusů", text: ["Dělníci odklidili poslední balvan a ranní rychlík projel úsekem podle jízdního řádu.", "Sesuv způsobil prudký noční déšť."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: cs
  kind: other figure
  articles:
  - {hours: 0, title: "Výbuch v chemičce zabil dva lidi", text: ["Při výbuchu v chemičce v Dubné zemřeli dva zaměstnanci."]}
  - {hours: 20, title: "V Dubné se umíralo už dříve", text: ["Ve stejné továrně zahynulo při explozi v roce 1984 sedmnáct lidí.", "Nynější neštěstí má dvě oběti."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: cs
  kind: reversal
  articles:
  - {hours: 0, title: "Ryby v Olšavce otrávila papírna", text: ["Za úhyn ryb v Olšavce může podle inspekce místní papírna.", "Rybáři vylovili tři tuny kaprů."]}
  - {hours: 110, title: "Papírna je v tom nevinně", text: ["Rozbory ukázaly, že jed přitekl z prasklé jímky statku o pět kilometrů výš."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: cs
  kind: other negation
  articles:
  - {hours: 0, title: "Brankář Vondra přestupuje", text: ["Brankář Matěj Vondra odchází z Jiskry do týmu Polar Vikings."]}
  - {hours: 25, title: "Kvůli trenérovi neodcházím", text: ["Vondra popřel, že by za jeho přestupem byla hádka s koučem.", "Smlouvu podepsal na tři roky."]}
  overtakes: []
  repeats: []
- language: cs
  kind: toll raised
  articles:
  - {hours: 0, title: "Metanol má tři oběti", text: ["Na otravu pančovaným alkoholem zemřeli na Javornicku tři lidé.", "Lahve pocházely z tržnice."]}
  - {hours: 60, title: "Obětí metanolu je už osm", text: ["Počet mrtvých po požití pančovaného alkoholu stoupl na osm."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: cs
  kind: detail
  articles:
  - {hours: 0, title: "Soud rozhodne o Kalinovi v pátek", text: ["Rozsudek nad podnikatelem Kalinou, obžalovaným z krácení daní, padne v pátek."]}
  - {hours: 27, title: "Žalobce chce osm let", text: ["Státní zástupce navrhl pro Kalinu osm let vězení.", "Verdikt se čeká v pátek."]}
  overtakes: []
  repeats: ["b1 a0"]
