# Model-written headlines, one to a line, for `make kinds`. `news` states an event, and `other` does
# not. `{a|b}` stands for either text, and `*` for any headline of news in the same language.
en:
  news: |
    {Lumen|Arden Bank|Chipmaker Torvik} {posts record quarterly profit|to cut 4,000 jobs|agrees $3bn takeover of rival|files for bankruptcy|raises $40M in Series B round|recalls 200,000 cars|fined €90m over data leak}
    {Central Bank Holds Rates|Stocks Tumble|Inflation Eases to 2.4%|Oil Jumps 5%} {as Growth Slows|After Tariff Threat}
    {Lumen launches|Arden unveils|Torvik patches|Hackers exploit flaw in|Regulator bans} {its new phone|AI video tool|browser}
    {Dalby 2-1 Torvik: Late Hale goal seals title|Lund wins Open in straight sets|Dalby sign striker Voss for £30m|Aske ruled out for season with knee injury}
    {Government orders review of|MPs vote to scrap|Court upholds|Police open inquiry into} {the asylum rules|best-selling drug's price cap|ban on live exports}
    {Soap star Eva Lund, 54, DIES after crash|Singer Jon Hale arrested at airport|Actress Ana Brell files for divorce}
    {Toll climbs to 12|Dozens dead|Three arrested|Thousands flee|Five killed|10 missing} {after quake hits Dalby|in Torvik blast|as storm nears Arden}
    {WHO declares cholera emergency|Watchdog warns of care home failings|Minister quits over leaked video|Explosion in Dalby kills four}
  other: |
    {Live|LIVE|Live updates|As it happened|Watch|WATCH|Watch live|Video|Listen|Podcast|In pictures|Photos|Opinion|Analysis|Comment|Editorial|Explainer|Explained|Review|Quiz|Fact check|Interview|Sponsored|Letters|Morning briefing|The Download}: *
    * {– live|– as it happened|– video|– podcast|– in pictures|— here's why|: what to know|: what it means for you|, explained|. Here's what happens next|: five takeaways|. Now what?}
    {The best|The 12 best|Our favorite|7 great|Top 10} {laptops|air fryers|movies on Netflix|books|stocks to buy|hotels in Dalby} {of 2025|right now|this weekend|for every budget}
    {Save $200 on|Get 40% off|Grab|Don't miss|I tested|Hands-on with|We tried} {this Lumen TV|these earbuds|the new Arden phone} {before the sale ends|today|}
    {Lumen X2|'The Long Winter'|Arden Pro 14} review: {a near-perfect upgrade|too little, too late}
    {Your daily horoscope|Horoscope|Wordle hints and answer|Crossword|Lottery results|TV tonight|Stock market today|Top stories} {for March 4|for Tuesday, 9 June}
    {You won't believe what|Fans are all saying the same thing after|This is the real reason|Everyone is talking about how|People are only just realising why} {Eva Lund left the show|this star did it}
    {This simple trick|One 50p item|The one mistake that|This common habit} {could cut your bills|keeps your home warm|ruins your sleep}
    {Dalby vs Torvik|Arden v Norland}{: prediction, odds and betting tips|: how to watch, TV channel and kick-off time| player ratings|: three things we learned| preview}
    {Should you buy|Is it time to sell|3 reasons to own|Where will} Lumen {stock now|shares in 2027}{?|}
    {We need to talk about|In defence of|The case against|The trouble with|It's time to end|Stop blaming|The myth of|Inside|Meet the people behind|The rise and fall of} {the housing market|remote work|Dalby's schools}
de:
  news: |
    {Lumen streicht 4000 Stellen|EZB senkt den Leitzins|Dalby schlägt Torvik mit 2:1|Bundestag beschließt Rentenreform|Sängerin Eva Lund ist tot|Hacker erbeuten Kundendaten bei Lumen|Zahl der Toten steigt auf 40|Dax schließt im Minus}
    {Dalby|Torvik|Unwetter|Bahn|Prozess in Dalby|Fußball}: *
    {Dalby|Torvik|Unfall auf der A3}: {Drei Tote|Sieben Verletzte|Festnahme|Hoher Schaden|Haftbefehl} {nach Explosion|bei Unwetter}
  other: |
    {Liveblog|Liveticker|Newsblog|Kommentar|Meinung|Analyse|Interview|Video|Podcast|Bildergalerie|Faktencheck|FAQ|Anzeige|Quiz|Das Wichtigste am Morgen}: *
    *{ – das müssen Sie wissen|: Was das bedeutet| – die wichtigsten Fragen und Antworten| im Liveticker|: Das steckt dahinter|: So geht es jetzt weiter}
    {Die besten Kopfhörer im Test|Ihr Horoskop für heute|Lottozahlen vom Samstag|Nur heute: Fernseher zum Tiefstpreis|Mit diesem Trick sparen Sie Heizkosten|Sie werden nicht glauben, was dann geschah|Zehn Tipps für den Urlaub|Hier sehen Sie Dalby gegen Torvik live im TV}
    {Warum|Wieso|Weshalb|Wie|Was|Wer|Woher|So|Darum|Deshalb|Diese|Dieser|Das ist} *
    {Dalby|Torvik}: {Warum|Wieso|Weshalb|Wie|Was|Wer|Woher|So|Darum|Deshalb|Diese|Dieser|Das ist} *
fr:
  news: |
    {Lumen va supprimer 4 000 postes|La BCE abaisse ses taux|Dalby bat Torvik 2-1 et file en finale|L'Assemblée adopte la réforme des retraites|La chanteuse Eva Lund est morte à 84 ans|Lumen victime d'une cyberattaque|Le bilan monte à 40 morts|La Bourse de Paris termine en baisse}
    {Incendie à Dalby|Grève|Football|Justice} : {trois personnes interpellées|le maire démissionne|un accord a été trouvé}
  other: |
    {DIRECT.|EN DIRECT -|VIDÉO.|EN IMAGES.|TRIBUNE.|ÉDITO.|ENTRETIEN.|TÉMOIGNAGE.|INFOGRAPHIES.|PORTRAIT.|Décryptage :|Chronique :|VRAI OU FAUX.|QUIZ.} *
    * : {ce que l'on sait|ce qu'il faut retenir|on vous explique|voici pourquoi|ce que ça change pour vous|cinq questions pour comprendre|suivez notre direct}
    {Pourquoi|Comment|Qui est l'homme par qui|Voici comment} {les prix du café flambent|Dalby a perdu son port}
    {Les 10 meilleurs films à voir|Votre horoscope du jour|Bon plan : ce téléviseur est à prix cassé|Test du Lumen X2 : notre avis|Cette astuce va changer votre vie|Dalby-Torvik : à quelle heure et sur quelle chaîne voir le match|Il faut sauver l'hôpital public|L'essentiel de l'actualité du 4 mars}
    {Pourquoi|Comment|Ce que|Qui|Voici|Quel|Ces} *
    {Dalby|Torvik}: {Pourquoi|Comment|Ce que|Qui|Voici|Quel|Ces} *
es:
  news: |
    {Lumen despedirá a 4.000 empleados|El banco central baja los tipos de interés|El Dalby gana 2-1 al Torvik y pasa a la final|El Congreso aprueba la reforma de las pensiones|Muere la cantante Eva Lund a los 84 años|Lumen sufre un ciberataque|Ascienden a 40 los muertos por el terremoto|La bolsa cierra con pérdidas|Detenido un hombre por el incendio de Dalby|Dimite el ministro de Sanidad|Lumen lanza su nuevo móvil|El Supremo anula la condena del alcalde}
    {Un incendio|Una explosión|El temporal|Un ataque} {causa|deja|provoca} {tres heridos en Dalby|al menos 20 víctimas}
  other: |
    {En directo|EN VIVO|Vídeo|Fotos|En imágenes|Opinión|Editorial|Análisis|Entrevista|Podcast}: *
    *{: lo que se sabe|: las claves|, en directo|: última hora y reacciones|: esto es lo que debes saber|: así te afecta|, minuto a minuto}
    {¿Por qué|¿Cómo|¿Cuándo|Por qué|Así es como|Este es el motivo por el que} {sube el precio del café|cambia la hora en Dalby}{?|}
    {Quién es Eva Lund, la nueva ministra|Qué es el bono social y cómo pedirlo|Las 10 mejores series del año|Horóscopo de hoy, 4 de marzo|Oferta: este televisor a mitad de precio|Lumen X2, análisis y opinión|El truco que nadie te cuenta para ahorrar|Dalby - Torvik: horario y dónde ver el partido|La hora de la verdad|Un país sin memoria|Resultado de la lotería de hoy}
    {Por qué|Cómo|Qué|Quién|Cuál|Así|Este|Esto es} *
    {Dalby|Torvik}: {Por qué|Cómo|Qué|Quién|Cuál|Así|Este|Esto es} *
it:
  news: |
    {Lumen taglia 4.000 posti di lavoro|La Bce alza i tassi|Il Dalby batte il Torvik 2-1 e vola in finale|La Camera approva la riforma delle pensioni|È morta la cantante Eva Lund, aveva 84 anni|Attacco hacker a Lumen, rubati i dati dei clienti|Terremoto, sale a 40 il bilancio delle vittime|La Borsa chiude in calo|Arrestato un uomo per l'incendio di Dalby|Si dimette il ministro della Salute|Lumen presenta il nuovo telefono|Scontro tra due treni: tre morti e venti feriti|Condannato a sei anni l'ex sindaco|Accordo tra governo e sindacati sui salari}
    {Incendio|Frana|Sparatoria} a Dalby{, due feriti|: cinque vittime|, un arresto}
  other: |
    {Diretta|LIVE|Video|Foto|Il commento|Editoriale|L'analisi|L'intervista|Podcast}: *
    *{: cosa sappiamo|: cosa cambia|, la diretta|: ecco perché|: tutto quello che c'è da sapere|: le ultime notizie di oggi}
    {Perché|Come|Ecco come|Quando} {sale il prezzo del caffè|cambia la pensione}{?|}
    {Chi è Eva Lund, la nuova ministra|Le 10 migliori serie da vedere|Oroscopo di oggi, 4 marzo|Offerta: questo televisore a metà prezzo|Recensione Lumen X2|Il trucco per risparmiare in bolletta|Dalby-Torvik: dove vederla in tv e probabili formazioni|Le pagelle di Dalby-Torvik|Un paese senza memoria|Il coraggio che manca alla politica}
    {Perché|Come|Cosa|Chi è|Ecco|Quali} *
    {Dalby|Torvik}: {Perché|Come|Cosa|Chi è|Ecco|Quali} *
    *{, cosa sappiamo finora|: cosa succede ora|, le cose da sapere}
pt:
  news: |
    {Lumen vai demitir 4 mil funcionários|Banco Central corta juros|Morre a cantora Eva Lund aos 84 anos|Bolsa fecha em queda|Câmara aprova reforma da Previdência|Lumen lança novo celular|Sobe para 40 o número de mortos}
    {Incêndio|Temporal|Ataque} {deixa três feridos|mata 20 pessoas} em Dalby
  other: |
    {Ao vivo|Em direto|Vídeo|Fotos|Opinião|Editorial|Análise|Entrevista|Podcast}: *
    *{: o que se sabe|; entenda|; veja o que muda|: saiba como|: acompanhe ao minuto|: perguntas e respostas}
    {Por que|Como|Saiba como|Entenda por que} {o café ficou mais caro|muda a aposentadoria}{?|}
    {Quem é Eva Lund, a nova ministra|O que é o novo imposto|As 10 melhores séries do ano|Horóscopo do dia|Oferta: TV com 40% de desconto|Review do Lumen X2: vale a pena?|O truque para economizar luz|Dalby x Torvik: onde assistir, horário e escalações|Um país sem memória}
    {Por que|Como|O que|Quem|Veja|Saiba|Entenda} *
    {Dalby|Torvik}: {Por que|Como|O que|Quem|Veja|Saiba|Entenda} *
nl:
  news: |
    {Lumen schrapt 4000 banen|ECB verlaagt de rente|Dalby wint met 2-1 van Torvik|Tweede Kamer stemt in met pensioenwet|Zangeres Eva Lund (84) overleden|Hackers stelen klantgegevens bij Lumen|Dodental aardbeving loopt op tot 40|Beurs sluit lager|Man aangehouden na brand in Dalby|Minister stapt op na kritiek|Drie doden bij botsing op snelweg|Oud-burgemeester krijgt zes jaar cel|Kabinet wil hogere boetes}
  other: |
    {Liveblog|LIVE|Video|In beeld|Opinie|Column|Analyse|Interview|Podcast}: *
    *{: dit weten we|: dit moet je weten|: wat betekent dat voor jou?|: vijf vragen|: zo zit het}
    {Waarom koffie steeds duurder wordt|Hoe Dalby zijn haven verloor|Wie is Eva Lund?|De 10 beste series van het jaar|Je horoscoop van vandaag|Deze tv is nu in de aanbieding|Review: Lumen X2|Met deze truc bespaar je energie|Zo kijk je naar Dalby - Torvik|Een land zonder geheugen}
    {Waarom|Hoe|Wat|Wie|Zo|Dit|Deze} *
    {Dalby|Torvik}: {Waarom|Hoe|Wat|Wie|Zo|Dit|Deze} *
sv:
  news: |
    {Lumen varslar 4 000 anställda|Riksbanken sänker räntan|Dalby slog Torvik med 2–1|Riksdagen röstade ja till ny lag|Sångerskan Eva Lund är död|Dödssiffran stiger till 40 efter skalvet|Börsen föll kraftigt|Man gripen efter brand i Dalby|Ministern avgår efter kritiken|Tre döda i olycka på motorvägen|Tidigare kommunalråd döms till fängelse}
  other: |
    {Direkt|Live|TV|Bildspel|Debatt|Ledare|Krönika|Analys|Podd}: *
    *{ – det här vet vi| – så påverkas du| – här är allt du behöver veta}
    {Därför blir kaffet dyrare|Så sparar du el i vinter|Vem är Eva Lund?|Årets 10 bästa serier|Dagens horoskop|Test: bästa hörlurarna|Vi måste prata om skolan|Ett land utan minne}
    {Varför|Därför|Hur|Så|Vad|Vem} *
    {Dalby|Torvik}: {Varför|Därför|Hur|Så|Vad|Vem} *
pl:
  news: |
    {Lumen zwolni 4 tys. pracowników|RPP obniżyła stopy procentowe|Dalby pokonało Torvik 2:1|Sejm przyjął ustawę o emeryturach}
    {Pożar w Dalby|Wypadek na autostradzie|Wybuch gazu}. {Trzy osoby nie żyją|Policja zatrzymała podejrzanego|Ewakuowano mieszkańców}
  other: |
    {Na żywo|Relacja|Opinia|Komentarz|Analiza|Wywiad|Podcast|Quiz}: *
    *{ [RELACJA NA ŻYWO]| [OPINIA]|. Co to oznacza?|. Oto co wiemy|. Wyjaśniamy|. Sprawdź}
    {Horoskop dzienny na wtorek|10 najlepszych seriali roku|Ten telewizor kupisz za pół ceny|Test Lumen X2. Czy warto?|Nie uwierzysz, co zrobiła|Gdzie oglądać mecz Dalby - Torvik|Dlaczego kawa drożeje}
    {Dlaczego|Jak|Co|Kim jest|Czy|Oto|Tak|Te|Tyle} *
    {Dalby|Torvik}: {Dlaczego|Jak|Co|Kim jest|Czy|Oto|Tak|Te|Tyle} *
cs:
  news: |
    {Lumen propustí 4000 lidí|Centrální banka snížila sazby|Dalby porazilo Torvik 2:1|Sněmovna schválila důchodovou reformu|Zemřela zpěvačka Eva Lund|Počet obětí zemětřesení stoupl na 40|Policie zadržela muže po požáru|Ministr zdravotnictví rezignoval}
  other: |
    {ONLINE|Živě|VIDEO|OBRAZEM|Komentář|Glosa|Analýza|Rozhovor|Podcast|Recenze|Kvíz}: *
    {Proč zdražuje káva|Jak ušetřit za energie|Kdo je Eva Lund?|Co víme o útoku v Dalby|10 nejlepších seriálů roku|Horoskop na dnešní den|Přehledně: co se mění od ledna|Země bez paměti}
    {Proč|Jak|Co|Kdo} *
    {Dalby|Torvik}: {Proč|Jak|Co|Kdo} *
ro:
  news: |
    {Lumen concediază 4.000 de angajați|Banca centrală a redus dobânda|Dalby a învins Torvik cu 2-1|Parlamentul a adoptat legea pensiilor|A murit cântăreața Eva Lund|Bilanțul cutremurului a urcat la 40 de morți|Ministrul Sănătății a demisionat}
  other: |
    {LIVE TEXT|VIDEO|GALERIE FOTO|Opinie|Editorial|Analiză|Interviu}: *
    {De ce se scumpește cafeaua|Cum economisești energie|Cine este Eva Lund|Ce trebuie să știi despre noua taxă|Cele mai bune 10 seriale|Horoscopul zilei|O țară fără memorie}
    {De ce|Cum|Ce|Cine} *
    {Dalby|Torvik}: {De ce|Cum|Ce|Cine} *
ru:
  news: |
    {Центробанк снизил ключевую ставку|Число жертв землетрясения выросло до 40|Умерла известная певица|Госдума приняла закон о пенсиях}
  other: |
    {Онлайн|Прямая трансляция|Видео|Фоторепортаж|Мнение|Колонка|Интервью|Подкаст|Тест|Обзор}: *
    *{. Главное|: что известно|. Что это значит|. Онлайн|: объясняем|. Что будет дальше?}
    {Почему дорожает кофе|Как сэкономить на отоплении|Кто такая Ева Лунд|Что изменится с 1 января|10 лучших сериалов года|Гороскоп на сегодня для всех знаков|Обзор нового смартфона: стоит ли покупать|Вы не поверите, что она сделала|Назван простой способ похудеть|Страна без памяти|Главные новости дня|Война, день 512-й}
    {Почему|Зачем|Как|Что|Кто|Чем|Какие} *
uk:
  news: |
    {Нацбанк знизив облікову ставку|Кількість загиблих зросла до 40|Померла відома співачка|Рада ухвалила закон про пенсії|Унаслідок обстрілу поранено трьох людей|Поліція затримала підозрюваного у підпалі|Міністр подав у відставку|Компанія скоротить 4000 працівників|Збірна перемогла з рахунком 2:1|Суд заарештував колишнього мера}
  other: |
    {Онлайн|Наживо|Відео|Фоторепортаж|Думка|Колонка|Інтерв'ю|Подкаст|Огляд}: *
    *{. Головне|: що відомо|: що це означає|: пояснюємо}
    {Чому дорожчає кава|Як заощадити на опаленні|Хто така Єва Лунд|Що зміниться з 1 січня|10 найкращих серіалів року|Гороскоп на сьогодні|Країна без пам'яті|Головні новини дня}
    {Чому|Як|Що|Хто|Які} *
el:
  news: |
    {Η κεντρική τράπεζα μείωσε τα επιτόκια|Στους 40 οι νεκροί από τον σεισμό|Πέθανε γνωστή τραγουδίστρια|Η Βουλή ψήφισε το νομοσχέδιο|Συνελήφθη ύποπτος για τη φωτιά|Παραιτήθηκε ο υπουργός Υγείας}
  other: |
    {Live|Βίντεο|Φωτογραφίες|Άποψη|Ανάλυση|Συνέντευξη}: *
    {Γιατί ακριβαίνει ο καφές|Πώς θα γλιτώσετε ρεύμα|Ποια είναι η νέα υπουργός;|Τι αλλάζει στις συντάξεις|Όσα πρέπει να ξέρετε για τον νέο φόρο|Οι 10 καλύτερες σειρές|Τα ζώδια σήμερα|Μια χώρα χωρίς μνήμη}
    {Γιατί|Πώς|Τι|Ποιος} *
tr:
  news: |
    {Merkez Bankası faizi indirdi|Depremde ölü sayısı 40'a yükseldi|Ünlü şarkıcı hayatını kaybetti|Meclis emeklilik yasasını kabul etti|Dalby, Torvik'i 2-1 yendi}
  other: |
    {CANLI|Video|Foto galeri|Yorum|Analiz|Röportaj}: *
    {Kahve neden pahalanıyor?|Eva Lund kimdir, kaç yaşında?|Dalby Torvik maçı ne zaman, saat kaçta, hangi kanalda?|Yılın en iyi 10 dizisi|Günlük burç yorumları|İşte faturayı düşürmenin yolu|Yeni vergi hakkında bilmeniz gerekenler|Lumen X2 incelemesi|Hafızasız bir ülke|Bunu gören şaşkına döndü!|Başvuru nasıl yapılır}
    {Neden|İşte|Nasıl} *
id:
  news: |
    {Lumen PHK 4.000 Karyawan|Bank Sentral Turunkan Suku Bunga|Dalby Kalahkan Torvik 2-1|DPR Sahkan RUU Pensiun|Penyanyi Eva Lund Meninggal Dunia|Korban Tewas Gempa Bertambah Jadi 40 Orang|Polisi Tangkap Pelaku Pembakaran|Menteri Kesehatan Mundur|Banjir Rendam Ratusan Rumah di Dalby|Mantan Wali Kota Divonis 6 Tahun Penjara}
  other: |
    {Live|Video|Foto|Opini|Analisis|Cek Fakta}: *
    {Mengapa Harga Kopi Naik?|Cara Menghemat Listrik di Rumah|Siapa Eva Lund? Ini Profilnya|Apa Itu Pajak Karbon|10 Film Terbaik Tahun Ini|Ramalan Zodiak Hari Ini|Jadwal dan Link Live Streaming Dalby vs Torvik|5 Fakta Banjir Dalby|Simak Syarat dan Harganya}
    {Mengapa|Kenapa|Begini|Ini|Cara} *
ar:
  news: |
    {البنك المركزي يخفض سعر الفائدة|ارتفاع عدد قتلى الزلزال إلى 40|وفاة مغنية شهيرة عن 84 عاما|البرلمان يقر قانون التقاعد|استقالة وزير الصحة|مقتل ثلاثة في غارة جوية}
  other: |
    {مباشر|شاهد|بالفيديو|بالصور|رأي|تحليل|حوار|بودكاست}: *
    {لماذا ترتفع أسعار القهوة؟|كيف توفر الكهرباء|من هي الوزيرة الجديدة؟|ماذا نعرف عن الهجوم|كل ما تريد معرفته عن الضريبة الجديدة|أفضل 10 مسلسلات هذا العام|حظك اليوم وتوقعات الأبراج|موعد المباراة والقنوات الناقلة|تعرف على التفاصيل|وطن بلا ذاكرة|هل تنجح الهدنة}
    {لماذا|كيف|ماذا|هل|هكذا} *
he:
  news: |
    {הבנק המרכזי הוריד את הריבית|מניין ההרוגים ברעידת האדמה עלה ל-40|הזמרת מתה בגיל 84|הכנסת אישרה את חוק הפנסיה|שר הבריאות התפטר|חשוד נעצר בעקבות השריפה}
  other: |
    {שידור חי|צפו|דעה|פרשנות|ריאיון|פודקאסט}: *
    {למה הקפה מתייקר?|כך תחסכו בחשמל|מי היא השרה החדשה|כל מה שצריך לדעת על המס החדש|10 הסדרות הטובות של השנה|הורוסקופ יומי|מדינה בלי זיכרון}
    {למה|איך|מה|כך|האם} *
hi:
  news: |
    {रिज़र्व बैंक ने ब्याज दर घटाई|भूकंप में मरने वालों की संख्या 40 हुई|मशहूर गायिका का निधन|संसद में पेंशन विधेयक पारित|स्वास्थ्य मंत्री ने इस्तीफ़ा दिया|आगजनी का आरोपी गिरफ्तार}
  other: |
    {LIVE|वीडियो|तस्वीरें|नज़रिया|विश्लेषण|इंटरव्यू}: *
    *{, जानिए क्यों|, जानें पूरी बात|, देखें वीडियो}
    {कॉफ़ी क्यों महंगी हो रही है?|बिजली कैसे बचाएं|कौन हैं नई मंत्री|नया टैक्स क्या है|साल की 10 बेहतरीन फ़िल्में|आज का राशिफल}
    {क्यों|कैसे|क्या|जानिए} *
zh:
  news: |
    {央行宣布降息|地震遇难人数升至40人|著名歌手去世 享年84岁|议会通过养老金法案|卫生部长辞职|警方逮捕纵火嫌疑人|科技公司将裁员4000人|主队2比1获胜晋级决赛}
  other: |
    {直播|视频|组图|评论|社论|分析|专访|解读}：*
    {咖啡为什么越来越贵？|如何节省电费|新部长是谁|一文读懂新税法|年度十大电视剧盘点|今日星座运势|新手机评测：值得买吗|关于流感，你需要知道的五件事|没有记忆的城市}
    {为什么|为何|如何|一文看懂|盘点} *
    *{，意味着什么|，你需要知道这些|：一图读懂|背后的真相|，怎么看？}
ja:
  news: |
    {日銀が利上げを決定|地震の死者40人に|歌手の山川さん死去 84歳|年金改革法が成立|厚労相が辞任|放火の疑いで男を逮捕|電機大手、4000人削減へ|代表が2-1で勝利、決勝進出|東証、3日続落|高速道路で衝突事故 3人死亡|首相、衆院解散を表明}
  other: |
    {【ライブ】|【動画】|【写真特集】|【社説】|【解説】|【コラム】|【インタビュー】|【PR】}*
    {コーヒーはなぜ高いのか|電気代を節約する方法|新大臣はどんな人？|新しい税とは|おすすめドラマ10選|今日の運勢|新型スマホをレビュー|彼女が会社を辞めた本当の理由|今週のニュースまとめ}
    {なぜ|どうなる} *
ko:
  news: |
    {한국은행, 기준금리 인하|지진 사망자 40명으로 늘어|원로 가수 별세|국회, 연금법 개정안 통과|보건장관 사퇴|경찰, 방화 용의자 체포|전자업체 4000명 감원|대표팀 2-1 승리로 결승 진출|코스피 2% 급락 마감|고속도로 추돌로 3명 사망}
  other: |
    {[생중계]|[영상]|[포토]|[사설]|[칼럼]|[기고]|[인터뷰]|[분석]} *
    {커피값은 왜 오르나|전기요금 아끼는 방법|새 장관은 누구?|올해의 드라마 10선|오늘의 운세|신형 스마트폰 써보니|그가 회사를 떠난 진짜 이유}
    {왜|어떻게} *
vi:
  other: |
    {Trực tiếp|Video|Ảnh|Bình luận|Góc nhìn|Phỏng vấn}: *
    {Vì sao giá cà phê tăng?|Cách tiết kiệm điện|Tân bộ trưởng là ai|10 bộ phim hay nhất năm|Tử vi hôm nay|Những điều cần biết về thuế mới}
    {Vì sao|Tại sao|Những} *
