# The texts and labels are model-written, and their people, places and events are invented.
- language: de
  kind: toll raised
  articles:
  - {hours: 0, title: "Zwei Tote bei Hauseinsturz in Lembrück", text: ["Beim Einsturz eines Wohnhauses in Lembrück sind am Montag zwei Menschen ums Leben gekommen.", "Anwohner hatten zuvor einen lauten Knall gehört."]}
  - {hours: 31, title: "Lembrück trauert um sieben Nachbarn", text: ["Sieben Kerzen brennen vor dem Lembrücker Rathaus, eine für jeden, den die Helfer nur noch leblos aus dem Schutt ziehen konnten.", "Dem Unglück war laut Nachbarn ein heftiger Knall vorausgegangen."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: de
  kind: other figure
  articles:
  - {hours: 0, title: "Lawine am Grauhorn: Fünf Tote", text: ["Eine Lawine hat am Grauhorn fünf Skitourengeher in den Tod gerissen.", "Es galt Warnstufe vier."]}
  - {hours: 18, title: "Zwei Opfer waren Brüder", text: ["Zwei der Toten vom Grauhorn waren Brüder im Alter von 24 und 27 Jahren, wie die Polizei mitteilte.", "Am Einsatz waren 80 Bergretter beteiligt."]}
  overtakes: []
  repeats: []
- language: de
  kind: outcome
  articles:
  - {hours: 0, title: "Zittern um die Werft", text: ["Die Zukunft der insolventen Harmsen-Werft ist weiter offen, ein Käufer ist nicht in Sicht.", "Der Betrieb beschäftigt 900 Menschen.", "Er wurde 1887 gegründet."]}
  - {hours: 70, title: "Norweger steigen bei Harmsen ein", text: ["Aufatmen an der Küste: Der Fjellvik-Konzern hat in der Nacht unterschrieben und führt Harmsen samt Belegschaft fort.", "Bei dem Schiffbauer arbeiten 900 Leute."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: de
  kind: other negation
  articles:
  - {hours: 0, title: "Bürgermeister Rehling tritt zurück", text: ["Der Bürgermeister von Oberwalden, Jens Rehling, legt sein Amt zum Monatsende nieder."]}
  - {hours: 22, title: "Rehling dementiert Wechsel in die Wirtschaft", text: ["Jens Rehling hat Berichte zurückgewiesen, er habe bereits einen Vertrag bei einem Baukonzern unterschrieben.", "Ende des Monats scheidet er als Oberwaldener Rathauschef aus."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: de
  kind: denial
  articles:
  - {hours: 0, title: "Wolf beißt Joggerin", text: ["Im Tannroder Forst ist eine Joggerin von einem Wolf angefallen und verletzt worden.", "Die 39-Jährige wurde ambulant behandelt."]}
  - {hours: 96, title: "Es war ein Schäferhund", text: ["Die Speichelprobe aus Tannrode stammt laut Labor eindeutig von einem gewöhnlichen Haushund.", "Die Polizei sucht nun den Halter."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: de
  kind: retold
  articles:
  - {hours: 0, title: "Velora streicht 3000 Stellen", text: ["Der Autozulieferer Velora baut 3000 seiner 12.000 Stellen ab.", "Grund ist die schwache Nachfrage."]}
  - {hours: 5, title: "Kahlschlag bei Velora", text: ["Jeder vierte Arbeitsplatz bei Velora soll verschwinden.", "Dem Unternehmen fehlen die Aufträge.", "Der Betriebsrat kündigte Widerstand an."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: de
  kind: ended
  articles:
  - {hours: 0, title: "Bombenfund: Altstadt geräumt", text: ["Wegen einer Weltkriegsbombe dürfen 8000 Menschen in Marlingen nicht in ihre Wohnungen.", "Der Blindgänger wurde bei Kanalarbeiten entdeckt.", "Die Entschärfung soll am Abend beginnen."]}
  - {hours: 9, title: "Entwarnung in Marlingen", text: ["Um 22.40 Uhr hielt Sprengmeister Udo Kranz den Zünder in der Hand, kurz darauf gingen in der Altstadt die Lichter hinter den Fenstern wieder an."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at", "bt a0", "bt a2", "bt at"]
  repeats: []
- language: de
  kind: figure revised
  articles:
  - {hours: 0, title: "Großbrand in Sägewerk", text: ["In Eschenau ist ein Sägewerk niedergebrannt.", "Die Polizei schätzt den Schaden auf 500.000 Euro.", "Verletzt wurde niemand."]}
  - {hours: 49, title: "Feuer wird teurer als gedacht", text: ["Gutachter der Versicherung beziffern die Verluste in Eschenau auf gut vier Millionen.", "Menschen kamen nicht zu Schaden."]}
  overtakes: ["b0 a1", "bt a1"]
  repeats: ["b1 a2"]
- language: de
  kind: reaction
  articles:
  - {hours: 0, title: "Gericht kippt Nachtflüge", text: ["Am Flughafen Rothenfeld darf zwischen 23 und 5 Uhr nicht mehr geflogen werden, hat das Verwaltungsgericht entschieden."]}
  - {hours: 20, title: "Wirtschaft nennt Urteil falsch", text: ["Die Handelskammer hält das Rothenfelder Nachtflugverbot für einen schweren Fehler und fordert, es wieder aufzuheben."]}
  - {hours: 66, title: "Anwohner feiern die Stille", text: ["Mit einem Straßenfest haben 400 Anwohner ihren Sieg vor Gericht gefeiert.", "Die Richter hatten Starts und Landungen von 23 bis 5 Uhr untersagt."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: de
  kind: reversal
  articles:
  - {hours: 0, title: "Sandner gewinnt Landratswahl", text: ["Birgit Sandner wird neue Landrätin im Kreis Hohenau.", "Sie liegt 31 Stimmen vor Malte Orth.", "Die Beteiligung betrug 48 Prozent."]}
  - {hours: 58, title: "Orth zieht doch ins Kreishaus ein", text: ["Weil in einem Wahllokal zwei Stapel vertauscht wurden, heißt der Sieger von Hohenau nun Malte Orth."]}
  overtakes: ["b0 a0", "b0 a1", "b0 at", "bt a0", "bt a1", "bt at"]
  repeats: []
- language: de
  kind: toll lowered
  articles:
  - {hours: 0, title: "Zugunglück: 15 Tote", text: ["Bei einem Zugunglück nahe Dravnik sind 15 Menschen getötet worden.", "Ein Regionalzug prallte auf einen Güterzug."]}
  - {hours: 13, title: "Behörden korrigieren Opferzahl", text: ["Bei dem Zugunglück nahe Dravnik starben nach neuen Angaben elf Menschen.", "Die Strecke bleibt gesperrt."]}
  - {hours: 40, title: "Fahrdienstleiter vernommen", text: ["Die Staatsanwaltschaft hat den Fahrdienstleiter von Dravnik befragt.", "Die Kollision hatte elf Menschenleben gefordert."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "c1 a0", "c1 at"]
  repeats: ["c1 b0"]
- language: de
  kind: follow-up
  articles:
  - {hours: 0, title: "Juwelier in Bad Selten überfallen", text: ["Zwei Maskierte haben in Bad Selten Uhren im Wert von 200.000 Euro erbeutet.", "Die Täter sind auf der Flucht."]}
  - {hours: 44, title: "10.000 Euro für Hinweise", text: ["Nach dem Raub von Bad Selten ist eine Belohnung von 10.000 Euro ausgesetzt worden.", "Von dem Duo fehlt weiter jede Spur."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: de
  kind: outcome
  articles:
  - {hours: 0, title: "Kessler vor dem Finale", text: ["Lina Kessler spielt am Samstag in Valmont um ihren ersten großen Titel."]}
  - {hours: 26, title: "Tränen in Valmont", text: ["Nach 71 Minuten war der Traum vorbei: Kessler unterlag Ana Duvic mit 2:6 und 3:6.", "In der Weltrangliste rückt sie dennoch auf Platz zwölf vor."]}
  overtakes: ["b0 a0", "b0 at"]
  repeats: []
- language: de
  kind: detail
  articles:
  - {hours: 0, title: "Busfahrer streiken bis Freitag", text: ["In Nordhaven stehen die Busse bis einschließlich Freitag still.", "Die Gewerkschaft verlangt acht Prozent mehr Lohn."]}
  - {hours: 25, title: "Fähren fahren wie gewohnt", text: ["Die Hafenfähren in Nordhaven werden nicht bestreikt und verkehren nach Plan.", "Die Busfahrer kämpfen für ein Lohnplus von acht Prozent."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: de
  kind: denial
  articles:
  - {hours: 0, title: "Bericht: Kornbank will alle Filialen schließen", text: ["Die Kornbank will einem Bericht des Handelskuriers zufolge sämtliche Filialen schließen.", "Das Institut hat zwei Millionen Kunden."]}
  - {hours: 6, title: "Kornbank: Filialen bleiben", text: ["Die Kornbank hat den Bericht über eine Schließung ihrer Filialen als frei erfunden zurückgewiesen."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: de
  kind: other figure
  articles:
  - {hours: 0, title: "Hochwasser fordert sechs Todesopfer", text: ["Beim Hochwasser im Ilmbachtal sind sechs Menschen gestorben.", "Mehrere Brücken wurden zerstört."]}
  - {hours: 35, title: "Immer mehr Helfer im Ilmbachtal", text: ["Die Zahl der Einsatzkräfte im Ilmbachtal ist auf 1200 gestiegen."]}
  - {hours: 80, title: "Erinnerung an die Flut von 1954", text: ["Schon 1954 hatte der Ilmbach das Tal verwüstet, damals ertranken 43 Menschen.", "Diesmal kamen sechs Bewohner ums Leben."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: de
  kind: ended
  articles:
  - {hours: 0, title: "Seniorin aus Pflegeheim vermisst", text: ["Die Polizei sucht seit Dienstag nach der 84-jährigen Erna Pohlmann aus Wiesloh.", "Sie ist auf Medikamente angewiesen."]}
  - {hours: 19, title: "Glückliches Ende in Wiesloh", text: ["Ein Zeitungsbote hat die alte Dame am Morgen in einem Wartehäuschen angetroffen, durchgefroren, aber guter Dinge.", "Die 84-Jährige benötigt regelmäßig Arzneimittel."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: de
  kind: reversal
  articles:
  - {hours: 0, title: "Seefestival abgesagt", text: ["Das Seefestival in Arlen fällt in diesem Jahr aus Geldmangel aus.", "Im Vorjahr kamen 30.000 Besucher."]}
  - {hours: 115, title: "Brauerei springt ein", text: ["In Arlen wird im Juli nun doch getanzt, weil eine Brauerei das Loch in der Kasse stopft."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: de
  kind: rumour denied
  articles:
  - {hours: 0, title: "Fünf Tote bei Explosion in Halmrode", text: ["Bei einer Explosion in einem Chemiewerk in Halmrode sind fünf Menschen getötet worden."]}
  - {hours: 14, title: "Polizei widerspricht Gerüchten", text: ["Die Polizei dementierte Berichte, wonach bei der Explosion in Halmrode 40 Menschen getötet worden seien."]}
  overtakes: []
  repeats: []
