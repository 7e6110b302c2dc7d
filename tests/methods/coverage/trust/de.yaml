# The texts are model-written, and their people, places and events are invented.
stale-toll:
  words: 65
  articles:
    1-explosion: |
      Wohnhaus in Tellenbrück nach Gasexplosion eingestürzt

      Dienstag, 9. April 2024

      Bei einer Gasexplosion in einem Wohnhaus in Tellenbrück sind am Dienstag mindestens drei Menschen ums Leben gekommen. Das fünfstöckige Gebäude in der Gerberstraße stürzte fast vollständig ein.

      Noch mehrere hundert Meter entfernt gingen Fensterscheiben zu Bruch. Die Stadtwerke stellten im ganzen Viertel das Gas ab. Anwohner hatten schon am Vorabend über einen auffälligen Geruch geklagt.
    2-suche: |
      Helfer tragen Trümmer von Hand ab

      Mittwoch, 10. April 2024

      Nach der Gasexplosion in Tellenbrück suchen Helfer in den Trümmern des Wohnhauses weiter nach Vermissten. Schweres Gerät kommt nicht zum Einsatz, weil eine Giebelwand umzukippen droht.

      Die Bewohner der Nachbarhäuser sind in einer Turnhalle untergebracht. Einsatzleiter Jost Wendeborn sprach von einem Wettlauf gegen die Zeit.
    3-bilanz: |
      Suche in der Gerberstraße beendet

      Freitag, 12. April 2024

      Die Zahl der Toten nach der Gasexplosion in Tellenbrück ist auf 14 gestiegen. Vermisst wird nach Angaben der Polizei inzwischen niemand mehr.

      Gutachter fanden vor dem Wohnhaus eine Leitung, die offenbar bei Bauarbeiten beschädigt worden war. Die Staatsanwaltschaft ermittelt gegen eine Tiefbaufirma.
  has: ["14"]
  lacks: [drei Menschen]

same-day-order:
  words: 55
  articles:
    a-abendblatt: |
      Lawine am Grauhorn: Bergung abgeschlossen

      27. Januar 2024, 19:50 Uhr

      Eine Lawine hat am Samstag am Grauhorn oberhalb von Sankt Orlach elf Skitourengeher in den Tod gerissen. Die letzten Opfer wurden bei Einbruch der Dunkelheit geborgen.

      Der Bergführer der Gruppe überlebte und liegt im Krankenhaus. Die Gemeinde sagte das für Sonntag geplante Winterfest ab.
    b-talbote: |
      Tourengruppe am Grauhorn verschüttet

      27. Januar 2024, 10:25 Uhr

      Eine Lawine hat am Samstag am Grauhorn oberhalb von Sankt Orlach zwei Skitourengeher in den Tod gerissen. Das Schneebrett löste sich am Nordhang knapp unterhalb des Gipfels.

      Ein Hüttenwirt beobachtete den Abgang und alarmierte die Bergrettung. Für das Gebiet galt nach starkem Schneefall die zweithöchste Warnstufe.
  has: [elf Skitourengeher]
  lacks: [zwei Skitourengeher]

denial-dropped:
  words: 60
  articles:
    1-bericht: |
      Bericht: Brauerei Hollerbach geht an Großkonzern

      Montag, 3. Juni 2024

      Die Familienbrauerei Hollerbach wird an den Getränkekonzern Norvabev verkauft, berichtete am Montag ein Branchendienst. Der Kaufpreis soll bei 170 Millionen Euro liegen.

      Die Brauerei in Unterlauben gehört seit fünf Generationen derselben Familie. Ihr Absatz geht seit Jahren zurück. Der Betriebsrat verlangte Auskunft von der Geschäftsführung.
    2-dementi: |
      Hollerbach widerspricht Bericht

      Dienstag, 4. Juni 2024

      Die Familienbrauerei Hollerbach wird nicht an den Getränkekonzern Norvabev verkauft, erklärte am Dienstag Inhaberin Theda Hollerbach. Am Nachmittag sprach sie auf dem Hof zur Belegschaft.

      Im Herbst soll in Unterlauben eine neue Abfüllanlage in Betrieb gehen. Wachsen will die Brauerei vor allem mit alkoholfreiem Bier.
  has: [[nicht an den Getränkekonzern, widerspricht Bericht]]

outcome-missing:
  words: 45
  articles:
    1-vorschau: |
      Urteil im Prozess um gefälschte Gemälde erwartet

      Mittwoch, 13. November 2024

      Im Prozess gegen den Kunsthändler Albrecht Sennewald will das Landgericht Marnstedt am Freitag sein Urteil verkünden. Ihm wird vorgeworfen, 26 gefälschte Gemälde an Sammler verkauft zu haben.

      Die Staatsanwaltschaft fordert acht Jahre Haft. Die Verteidigung hält den Kunsthändler selbst für ein Opfer der Fälscher.
    2-urteil: |
      Haftstrafe für Kunsthändler Sennewald

      Freitag, 15. November 2024

      Das Landgericht Marnstedt hat den Kunsthändler Albrecht Sennewald am Freitag wegen des Verkaufs gefälschter Gemälde zu sechs Jahren Haft verurteilt. Er habe genau gewusst, woher die Bilder stammten, sagte die Richterin.

      Aufgeflogen war der Betrug durch eine Analyse der Farben. Der Prozess hatte im Februar begonnen.
    3-sammler: |
      Sammler fordern ihr Geld zurück

      Montag, 18. November 2024

      Nach der Verurteilung des Kunsthändlers Albrecht Sennewald wollen mehrere Sammler auf Schadenersatz klagen. Sie hatten für die gefälschten Gemälde zusammen 13 Millionen Euro bezahlt.

      Seine Villa bei Marnstedt ist bereits beschlagnahmt. Die Bilder bleiben vorerst bei der Polizei.
  first: [verurteilt, Verurteilung, Haftstrafe]

anecdote-opening:
  words: 45
  articles:
    1-kurier: |
      Talbrücke Essling für immer gesperrt

      Donnerstag, 22. August 2024

      Seit neunzehn Jahren stellt Hannes Brodersen seinen Wecker auf halb fünf, füttert die Katze und trinkt den ersten Kaffee im Stehen am Küchenfenster. An diesem Morgen saß er lange in seinem Lieferwagen und starrte auf die Brötchen, die langsam kalt wurden.

      Die Talbrücke Essling ist seit Donnerstag wegen Rissen im Tragwerk gesperrt und muss abgerissen werden. Bisher fuhren täglich 52.000 Fahrzeuge über das Bauwerk. Ein Neubau dürfte sieben Jahre dauern.
    2-anzeiger: |
      Essling erstickt im Verkehr

      Freitag, 23. August 2024

      In der Vitrine von Irmgard Pohlenz klirren die guten Gläser, die sie einst von ihrer Patentante zur Hochzeit bekommen hat. Die Rentnerin hat Servietten dazwischengesteckt, aber es hilft nichts.

      Seit der Sperrung der maroden Talbrücke Essling rollt der gesamte Fernverkehr durch den Ort. Das Verkehrsministerium will das Bauwerk im Frühjahr sprengen lassen. Speditionen rechnen mit Umwegen von einer Stunde.
  has: [[gesperrt, Sperrung]]

side-story-first:
  words: 65
  articles:
    1-chor: |
      Kammerchor sucht Tenöre

      Montag, 7. Oktober 2024

      Der Kammerchor Wiedenau sucht für sein Adventskonzert noch Tenöre und Bässe. Geprobt wird jeden Mittwoch in einem Nebenraum des Stadttheaters.

      Auf dem Programm stehen Motetten und alte Weihnachtslieder. Notenkenntnisse seien hilfreich, aber keine Bedingung, sagte Chorleiterin Ulla Rehbinder.
    2-brand: |
      Stadttheater Wiedenau ausgebrannt

      Donnerstag, 10. Oktober 2024

      Ein Großbrand hat in der Nacht zum Donnerstag das historische Stadttheater von Wiedenau zerstört. Gegen drei Uhr stürzte die Kuppel in den Zuschauerraum.

      Rund 180 Feuerwehrleute verhinderten, dass die Flammen auf die Altstadt übergriffen. Verletzt wurde niemand.
    3-ursache: |
      Akku löste Theaterbrand aus

      Samstag, 12. Oktober 2024

      Der Brand im Stadttheater Wiedenau ist nach Angaben der Polizei von einem defekten Akku in der Werkstatt ausgelöst worden. Die Löschanlage war wegen einer Wartung abgeschaltet.

      Der Schaden wird auf 75 Millionen Euro geschätzt. Auch der Kostümfundus wurde zerstört.
    4-aufbau: |
      Wiedenau will sein Theater wieder aufbauen

      Dienstag, 15. Oktober 2024

      Das bei dem Großbrand zerstörte Stadttheater Wiedenau soll wieder aufgebaut werden. Das beschloss der Stadtrat am Dienstag einstimmig.

      Das Ensemble spielt bis dahin in einem früheren Straßenbahndepot. Das Land will die Hälfte der Kosten tragen.
  first: [Großbrand, Brand, ausgebrannt]

teaser-first:
  words: 60
  articles:
    1-kopie: |
      Hacker legen Kreisverwaltung Ahlenmoor lahm

      Montag, 5. Februar 2024

      Lesen Sie auch: Warum immer mehr junge Paare ihre Hochzeit auf einem Alpakahof feiern und was das kostet.

      Ein Hackerangriff hat am Montag die Kreisverwaltung Ahlenmoor lahmgelegt. Die Täter verschlüsselten sämtliche Server und fordern ein Lösegeld.

      Zulassungsstelle und Sozialamt bleiben bis auf Weiteres geschlossen. Landrätin Maren Tiedgen rief den Katastrophenfall aus.
    2-folgen: |
      Kreis zahlt kein Lösegeld

      Mittwoch, 7. Februar 2024

      Der Kreis Ahlenmoor will nach dem Hackerangriff kein Lösegeld zahlen. Fachleute bauen das Netz der Verwaltung aus Sicherungskopien neu auf.

      Wohngeld wird vorerst per Scheck ausgezahlt. Ob Daten von Bürgern gestohlen wurden, ist noch unklar.
  has: [Hackerangriff]
  lacks: [Alpakahof]

caption-or-disclaimer:
  words: 70
  articles:
    1-fund: |
      Keltisches Fürstengrab bei Oberrieth entdeckt

      Dienstag, 14. Mai 2024

      Archäologen legen am Dienstag das keltische Fürstengrab bei Oberrieth frei. (Foto: Silke Amrain/Lichtwerk)

      Archäologen haben bei Oberrieth ein unberührtes keltisches Fürstengrab entdeckt. In der Kammer lagen ein Wagen, Goldschmuck und ein Kessel aus Bronze.

      Das Grab ist etwa 2600 Jahre alt. Es kam beim Bau einer Umgehungsstraße zum Vorschein.
    2-bergung: |
      Grabkammer kommt ins Labor

      Freitag, 17. Mai 2024

      Das keltische Fürstengrab von Oberrieth wird als ganzer Erdblock in ein Labor gebracht. Dort sollen auch Reste von Stoffen untersucht werden.

      Ein Kran steht am Freitag neben dem Fürstengrab bei Oberrieth, aufgenommen von Piet Garbers für die Bildagentur Lichtwerk.

      Der Bau der Straße verzögert sich um ein halbes Jahr. Die Funde sollen später im Landesmuseum gezeigt werden.
  has: [Fürstengrab]
  lacks: [Lichtwerk, legen am Dienstag]

paywall-stub:
  words: 70
  articles:
    1-rundschau: |
      Molkerei Sandholm ruft Käse zurück

      Montag, 8. Juli 2024

      Dieser Artikel ist nur für Abonnenten der Küstenrundschau verfügbar. Testen Sie unser Digitalabo vier Wochen lang für 99 Cent und lesen Sie alle Inhalte ohne Einschränkung.

      Sie können jederzeit kündigen. Sie haben bereits ein Konto? Melden Sie sich an, um weiterzulesen.
    2-rueckruf: |
      Listerien in Weichkäse gefunden

      Dienstag, 9. Juli 2024

      Die Molkerei Sandholm ruft ihren gesamten Weichkäse zurück, weil darin Listerien gefunden wurden. Betroffen sind 85 Tonnen Ware aus Supermärkten im ganzen Land.

      Die Bakterien sind vor allem für Schwangere und alte Menschen gefährlich. Kunden erhalten den Kaufpreis auch ohne Kassenbon zurück.
    3-werk: |
      Behörde stoppt Produktion bei Sandholm

      Donnerstag, 11. Juli 2024

      Nach dem Rückruf von Weichkäse hat das Veterinäramt die Produktion der Molkerei Sandholm gestoppt. Kontrolleure wiesen die Listerien in einem Salzbad nach.

      Die Bauern der Region liefern ihre Milch vorerst an andere Betriebe. Die Reinigung des Werks soll einen Monat dauern.
  has: [Sandholm]
  lacks: [Abonnenten, Digitalabo, kündigen, ein Konto, weiterzulesen]
