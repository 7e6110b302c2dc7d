# The texts and labels are model-written, and their people, places and events are invented.
- language: fi
  kind: outcome
  articles:
  - {hours: 0, title: "Satamalakko uhkaa alkaa keskiviikkona", text: ["Ahtaajien lakko alkaa keskiviikkona, ellei palkkariitaan löydy ratkaisua.", "Kiista koskee 3 000 työntekijää."]}
  - {hours: 37, title: "Sopu syntyi yöllä", text: ["Molemmat osapuolet hyväksyivät sovittelijan esityksen, ja laivat lastataan normaalisti.", "Sopimuksen piirissä on kolmetuhatta ahtaajaa."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: fi
  kind: other figure
  articles:
  - {hours: 0, title: "Kaksi kuoli rivitalopalossa", text: ["Kaksi ihmistä kuoli rivitalon palossa Koivulahdenkylässä."]}
  - {hours: 19, title: "Neljätoista jäi kodittomaksi", text: ["Koivulahdenkylän tulipalo vei kodin 14 asukkaalta.", "Turma vaati kaksi kuolonuhria."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: fi
  kind: ended
  articles:
  - {hours: 0, title: "Marjastaja kateissa", text: ["Poliisi etsii 79-vuotiasta marjastajaa Hallavaaran maastosta."]}
  - {hours: 22, title: "Yö kuusen alla päättyi hyvin", text: ["Hirviporukka kohtasi hyväkuntoisen vanhuksen metsätiellä ja kyyditsi hänet kotiin."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: fi
  kind: other negation
  articles:
  - {hours: 0, title: "Merikaapeli katkesi", text: ["Tietoliikennekaapeli on katkennut Ulkoluodon edustalla.", "Korjaus kestää kaksi viikkoa."]}
  - {hours: 28, title: "Varustamo kiistää osuutensa", text: ["Varustamo Nordhav kiistää, että sen alus olisi laskenut ankkurin Ulkoluodon lähellä."]}
  overtakes: []
  repeats: []
- language: fi
  kind: figure revised
  articles:
  - {hours: 0, title: "Metsäkolmio irtisanoo 400", text: ["Metsäkolmio aikoo irtisanoa 400 työntekijää.", "Syynä on paperin heikko kysyntä."]}
  - {hours: 100, title: "Potkut saa pelättyä harvempi", text: ["Metsäkolmiosta joutuu lopulta lähtemään 230 ihmistä.", "Paperi käy huonosti kaupaksi."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: fi
  kind: reaction
  articles:
  - {hours: 0, title: "Kyläkoulu lakkautetaan", text: ["Valtuusto päätti lakkauttaa Rantapohjan koulun."]}
  - {hours: 46, title: "Vanhemmat eivät luovuta", text: ["Vanhemmat aikovat valittaa päätöksestä ja vaativat sen kumoamista."]}
  overtakes: []
  repeats: []
