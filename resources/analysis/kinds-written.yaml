# Model-written examples of each kind of sentence, one to a line, for `make kinds`. They fill the
# gaps that the labelled sentences leave. `{a|b}` stands for either text, and `*` for any report in
# the same language. `run-in` has furniture that stands before a report, with no space if it ends
# in `+`. `after a caption` has credits that make any sentence before them a caption.
en:
  after a caption: |
    {Photo|Image|Photograph|Picture|Credit}: {Ida Voss|Tom Aske/Lumen.}
    ({Photo: Ida Voss|Ida Voss/Lumen|AP Photo/Tom Aske})
  report: |
    {Toll climbs to 12|Dozens dead|Three arrested|Schools shut|Thousands flee|Mayor quits|Death toll passes 100} {after quake hits Dalby|in Torvik blast|as storm nears Arden}
    {Parliament was dissolved|Talks have collapsed|Prices fell sharply}.
    A fire destroyed a warehouse in Dalby on {Monday|Friday|March 3, 2021|Tuesday night}, {police said|killing two workers|the fire service said}.
    {Prime Minister Ana Brell|President Jon Hale|Mayor Eva Lund} has {called an election|set the referendum|summoned parliament} for {9 June|June 9|2 October}.
    {Chancellor Tom Aske|Governor Ida Voss} {will step down|is to stand trial|will present the budget} on {3 March|November 12}.
    According to {the police|the fire service|officials} {of|in} {Dalby|Torvik}, the {water fell|wind rose|blaze spread} {until dawn|overnight}.
    The {law|treaty|ban} {takes effect|expires|was signed|came into force} on {January 1, 2027|4 May 2019}.
    {Police|Investigators} {released|published} a {photo|picture|video|photograph} of the suspect on Thursday.
    A photographer won the national prize for her {pictures|images|photos} of the drought.
    The streaming service lost two million subscribers and will raise the price of a subscription.
    Regulators fined the retailer over its use of cookies and misleading advertisements.
    The death toll {has risen to|rose to|stands at|was revised down to} {12|48|130}, {officials said|the ministry said on Sunday}.
    {No one was|Nobody was|Three people were|Two firefighters were} {injured|hurt|killed} in the {blast|crash|fire}.
    {Officials|The company|The minister} denied {reports|the claim} that the plant would close.
    "We {have lost everything|will rebuild the school}," said {Ana Brell, a farmer in Torvik|the mayor, Jon Hale}.
    According to {the police|the health ministry|a spokesman for the port}, {the driver lost control on a bend|40 patients were moved}.
    According to {the police|officials in Dalby|the mayor of Torvik|a report}, *
    For {two weeks|years} the mine has leaked acid into the river.
    {Divers|Soldiers|Doctors|Farmers|Engineers} {found|cleared|searched|repaired|left} {the first wreck|the main road|a second tunnel} {at noon|overnight|before dusk}.
    {Schools|Shops|Trains|Ferries} {will stay closed|stopped|may reopen} {until Thursday|next week|on Saturday}.
    {Parliament|The council} {votes|meets|decides} on the budget on {Tuesday|Thursday}.
    It is the {worst|largest|deadliest} {flood|strike} in the history of the province, the governor of Arden said.
    {HALE|EVA LUND|VOSS|Police|Jon Hale|Eva Lund|Study|Health ministry|Mayor Hale|The verdict is in|The strike is over|It is official}: *
    {WhatsApp|YouTube|PayPal|TikTok|SpaceX|OpenAI|McDonald's|LinkedIn|FedEx|JetBlue|MacBook maker Lumen} {was fined over a leak|will cut 900 jobs|went down for two hours} on Monday.
    {The app|The ministry|The bank|The paper} {now has|counted|welcomed|signed up} {3 million|40,000} {subscribers|users|visitors|readers} {in 2024|on 4 May 2021|last year}.
    {Regulators fined|A court cleared|Shares fell at|Hackers attacked|Tom Aske has left} {WhatsApp|YouTube|PayPal|LinkedIn|GitHub|BlackRock|ExxonMobil|PlayStation|easyJet|ByteDance|AstraZeneca|SoftBank} on Monday.
    {BlackRock|ExxonMobil|GitHub|ByteDance|AstraZeneca|SoftBank|GlaxoSmithKline|MasterCard|DreamWorks|WikiLeaks|ProPublica|UniCredit|PepsiCo|MacDonald|DiCaprio} {named a new chief|denied the claim}.
    {In|Since|By|Until|In May|In early|From 2015 to} {2018|2024|1997} {Dalby|Lumen|Tom Aske} {had no hospital|lost 900 jobs|paid no tax}.
    {On 4 May 2021|On May 4, 2021|At 10:15|Around 22:30|At 09:40 GMT} {Dalby|Lumen|Tom Aske} {declared an emergency|called the police}.
    {Norland's daily|Dalby's weekly|The newspaper|British band|Rock group|Local charity|Hit series|Torvik pub|Hale's novel|Owner of} {The Echo|The Lumen|A Long Winter|The Arden Times} {was sold|won a prize|is to end} on Monday.
    {This year's|This week's|This summer's} {drought|harvest|election|strike} {is the longest on record|cost Dalby 900 jobs|was called off}.
    {Manchester|Paris|Norland|Dalby United} {-|–} {London trains|Torvik flights|Arden talks} {resume on Monday|were called off}.
    {The World Health Organization (WHO)|The European Union (EU)|Lumen Holdings (LMH)|The Labour (Arden)} {Council|Director Eva Lund|Chairman Tom Aske} warned of shortages on Monday.
    {Police|The ministry|The company|The army} {has not commented on the reports|contacted the families on Monday|published a video of the raid|said the programme would end in June}.
    A video {posted on social media|released by police|verified by reporters} {shows|showed} {the bridge collapsing into the river|officers firing at the car}.
    The {broadcaster|newspaper|podcast company} {cancelled the show|apologised for the article|will cut 200 jobs} {on Monday|after complaints}.
    {Jon Hale could return to office|The ban is due to end|Voters will go to the polls} on {Jan. 7, 2027|Nov. 3, 2026|March 4, 2025}.
    "{We got off lightly|This is a good day for the town|We were not ready|It could have been worse}," {said|says} {Mayor Hale|Governor Lund|Police Chief Aske|Minister Brell}.
  caption: |
    {Rescue workers|Residents|Firefighters|Volunteers|People} {search|walk past|stand near|look at|carry sandbags past|inspect} {a collapsed house|the wreckage|a flooded street} {in Dalby|after a storm in Torvik}, {Tuesday, May 4, 2021|Sunday, Oct. 9, 2022|on 4 May|on Wednesday, June 12, 2024|Friday, Jan. 5, 2018}.
    {Smoke billows|Flames rise|Waves crash|Dust rises|Water pours} {from|over|above} {a factory|the harbour wall|rooftops} {in Dalby|near Torvik} as {crews work|residents flee|the storm nears}, {Thursday, Aug. 8, 2019|Monday, Nov. 2, 2020|March 3, 2021}.
    {Mayor Jon Hale|Coach Ana Brell|Police chief Tom Aske|Prime Minister Eva Lund}, {left|right|center|centre|third from left|second from right|far left|front row, second left}, {speaks to reporters|greets voters|talks with officers|listens|poses} {in Dalby|at the town hall|during a visit to the port} on {Monday|Friday|Saturday}.
    {Tom Aske|Senator Eva Lund|Ida Voss}, {left|right|center|centre|second left|third from left|second from right|fourth from left|far right|front|rear|pictured}, *
    {Eva Lund|Tom Aske} ({left|right|centre|L|R|pictured}) {shakes hands with|and|with} Jon Hale {at the summit in Torvik|during a news conference|outside the court}.
    {A general view of|An aerial view shows|A drone view of|A satellite image shows|A view of} {the damaged bridge|flooded fields|the stadium} {in Dalby|near Torvik}{, May 4, 2021| on Monday|}.
    {FILE PHOTO:|FILE -|File photo:|Pictured:} {The logo of the bank is seen at its office in Dalby|A worker checks pipes at the Torvik refinery}.
    {In this|This} {photo|image|picture} {provided|released|taken from video released} by the coast guard, a trawler {burns|lists} off Torvik.
    {A crane stands|Tents are seen|A police officer stands guard|Flowers lie} {outside|next to|in front of} the {station|school} in Dalby{ on Friday, photographed by Ida Voss|. (Ida Voss/Lumen)| (Photo: Ida Voss)|, in a photo by Ida Voss for the Lumen agency| on Friday. Photograph: Ida Voss/Lumen}.
    *, {in a picture|in a photo|in an image|in a photograph|pictured|photographed} by {Ida Voss|Tom Aske for Lumen|Eva Lund for Arden Pictures}.
    *, {Tuesday, May 4, 2021|Sunday, Oct. 9, 2022|Friday, June 14, 2024}.
    {Cranes tower over|Boats lie in|Cattle graze near|Snow covers|Police guard} the {port|old mill} of Torvik on {Monday|Saturday}, {in a picture|in an image|in a photograph|pictured|photographed} by {Ida Voss|Tom Aske for Lumen|Eva Lund for Arden Pictures}.
  credit: |
    {Photo|Image|Photograph|Picture|Credit|Illustration|Image credit|Source}: {Ida Voss|Lumen|Ida Voss/Lumen|Getty Images}{.|}
    ({Ida Voss/Lumen|Photo: Ida Voss|Photo by Ida Voss/Lumen|IDA VOSS / LUMEN})
    {(Reporting by Tom Aske; Editing by Eva Lund)|Additional reporting by Tom Aske in Dalby.|Eva Lund contributed to this report.|Tom Aske contributed reporting from Torvik.|Edited by: Eva Lund|Written by Tom Aske.}
    {Copyright 2021 The Dalby Echo.|© 2024 Lumen Media.|} All rights reserved.
    This {material|article|content} may not be {published, broadcast, rewritten or redistributed|reproduced without permission}.
    This {article|story} {is for information only and is not investment advice|was first published by the Dalby Echo|has been updated|contains affiliate links|is for informational purposes only}.
    This article {is for informational purposes only|is not investment advice}: *
    The {views|opinions} expressed {in this article|here} are {the author's own|those of the writer}.
    The post {Harbour wall to be rebuilt|Five ways to save|Council delays vote on tram} appeared first on {Dalby Echo|The Torvik Times}.
    {We use|This site uses} cookies to {improve your experience|show you relevant ads}.
    {Eva Lund is|Tom Aske is|The writer is} {a staff writer|a senior reporter|our correspondent} {covering health|based in Torvik}.
    {Published|Updated|Last updated|Posted}{:| on|} {3 May 2021 10:15|May 3, 2021 at 4:10 PM|03/05/2021 10:15}
    {The BBC|Reuters|The Echo|Lumen News|CNN|The Dalby Times|This newspaper|We} {has contacted|has approached|has reached out to|contacted|has asked} {the White House|the company|Hale's office|the ministry|Lumen|police in Dalby} for {comment|a response|further comment|more information}.
    {This is a|This is a fast-moving,} {developing|breaking news} story{ and will be updated|. Check back for updates|}.
    {More details|More information|Updates} {to follow|will follow|will be published shortly}.
    {Please refresh the page for the fullest version|Your browser does not support the video tag|This content is not available in your region|Comments are closed|Something went wrong, please try again later|Enter a valid email address|Story continues below advertisement|Scroll to continue with content|You have 2 free articles left this month|This live blog has now ended|This transcript was generated automatically and may contain errors}.
    {Correction|Editor's note|Clarification}: {An earlier version of this story misstated the date|This article has been amended}.
    {An earlier|A previous} version of this {article|story} {misspelled the name of the mayor|gave the wrong figure}.
    {We may earn|The Echo may receive} a commission {if you buy through our links|from links on this page}.
    {Warning:|} This {story|article|video|report} contains {details|images|language} that some {readers|viewers} may find {distressing|upsetting}.
    {Image|Photo|Picture}: {Ida Voss/Lumen/picture agency|AFP|Tom Aske/REUTERS} *
  promotion: |
    {Subscribe|Sign up|Register|Log in|Sign in} {now|today|here|} {to read the full story|for unlimited access|to get our morning newsletter|to continue reading|for just $1 a week}{.|!}
    {Read more|Read also|Also read|See also|Related|Watch|Listen|Don't miss}: {*|Why the price of eggs keeps rising.|Ten beaches to see this summer}
    {Click|Tap} here {to|and} {see the gallery|download our app|join our channel}.
    {Follow|Join|Watch} our {live blog|live coverage|video report|channel} {for the latest|of the storm|on the vote}.
    This {article|story|content} is {for subscribers only|available to members|reserved for paying readers}.
    {Support|Help fund} {independent|local|our} journalism {with a donation|by becoming a member}.
    {Here is|Here's|Here are} {what we know so far|what you should know|all you need to know|what to expect|the key points|five takeaways|how it unfolded} {about the strike|from the debate|about Dalby's new mayor|}.
    {Echo Sport|Our correspondent|The Echo|Echo Business|Tom Aske|We} {looks back on|looks at|takes a look at|looks ahead to|examines|explains|breaks down|assesses|picks out|rounds up} {the moments that shaped the season|what the ruling means for Dalby|five matches that decided the title|why Torvik keeps flooding}.
    {Our|The Echo's|Lumen's|Lumen News's} {correspondent Tom Aske|Eva Lund|Ida Voss} {reports|reports from Dalby|has more|has the story|explains|sent this report from Torvik}.
    {In this|In today's} {explainer|video|episode|article|newsletter}, we {look at|explain|ask|examine} *
    {Find out|Learn|See} {how|why|what} {the new tax affects you|the experts say}.
    {Everything|What|All} you need to know about {the election|Friday's strike}.
    {You can|Readers can} {watch|listen to|read|find|hear} {the full interview|the whole episode|more of our coverage|the full report} {in the video above|below|on our website|wherever you get your podcasts|here}.
    {Watch|Listen to|Read|See|Catch} {the full interview|the whole exchange|our investigation|the highlights|the full list} {in the video above|in the player below|here|on our app}.
    {Our guests|Our panel|Eva Lund and Tom Aske|Our experts|The hosts} {discuss|debate|unpack|talk about|weigh up} {what it means for Dalby|the week's events|the fallout from the vote}.
    {Tom Aske|Correspondent Eva Lund} {joins|speaks to|sits down with|talks to} {us|host Jon Hale|the show} to {discuss|explain} {the strike|what comes next}.
    {This week|Today|Coming up|Also in this edition|On this episode|Plus}{:|,} {why rents keep rising|we meet the last lighthouse keeper|a look at the new budget}.
    {Get|Receive} {the latest news|breaking news alerts|our top stories} {straight to your inbox|on your phone|every morning}.
    {Do you have a story to share?|Have you been affected?|Got a tip?} {Get in touch|Email us|Let us know in the comments|Tell us using the form below}.
    {Continue reading|Read the full story|Keep reading|View the original post}{...| here.| at the Dalby Echo.}
  dependent: |
    {Nor has|Nor did|Neither|But|And|Yet|So|Or|Instead,|Still,|Then|Thus|Therefore,|Nevertheless,|Moreover,|Furthermore,|Additionally,|In addition,|For example,|For instance,|Likewise,|Similarly,|Consequently,|However,|Meanwhile,|Also,|As a result,} *
    {Nor|Neither} {did|has|will} the {council|union} {answer|say why}.
    {He|She|They|It} {asked|said|added|denied|left|was told|has promised|will ask|also called} {for more boats|that the road was shut|the claim on Monday|the town for help}.
    {This|That|These|Those|Such|Both|Its|Their|His|Her|Other|Another|The latter|The former|The two} {plans|measures|figures|men|claims|homes} {were|have been} {rejected|checked|moved} {on Monday|by the council}.
    The {remarks|comments|move|announcement|statement|warning|decision|step|incident|news} {came|comes|come|follows|followed} {after|as|amid|a day after|on Friday, days before|on Sunday following} {weeks of unrest in Dalby|a strike by dockers in Torvik|talks on the budget broke down|a month of protests over rents}.
    The {remarks|comments|move|announcement|statement|warning|decision|step|incident|news|ruling|attack|latter} {came|comes} {after|as|on Friday after|on Monday as} *
    The {remarks|comments|move|announcement|latter|former} {followed|drew|prompted} *
    According to {the police|officials in Dalby|the mayor of Torvik}, {it|he|she|they} *
    {Analysts|Critics|Economists|Unions|Investors|Farmers|Opponents} {say|fear|warn|doubt|believe|hope} {the move|the step|the measure|the decision} {will|could|would} {not be enough to calm markets in Dalby|do little to end the strike|raise the price of bread|be too late for Torvik}.
    {Anything|Something|Nothing|Anyone|Everything|Someone} {that|else that|who} {could|might|would} {help|float|pass for news|be a sign of life}.
    {Ida Voss|Jon Hale|Tom Aske|Eva Lund} was {at home|at work|in the garden|asleep|at the market|on the bus} when {it happened|it hit|it began|they came|it struck}.
    {Just|Only|Not even|No more than} {mud and silence|a shoe, a spoon, a door|the sound of rain}.
    {But|And|Yet|Still,} there {was|is|were} {one|another|no|a} {adversary|problem|catch|question|sign} {he could not|that they did not|it has yet to} {defeat|foresee|solve}.
    {The city's mayor|The governor|Critics|The union|Prosecutors|A judge|Officials in Dalby} {has called|rejected|disputed|denied|dismissed|welcomed} {that claim|those claims|that account|this version|such suggestions|that figure|the request}{ as false| on Monday| and demanded an inquiry|}.
    {The ministry|The company|Hale's office|A spokesman} {did not immediately respond|did not respond|has yet to respond} to {a request|requests} for comment.
    It {comes|came|follows} {after|as|amid} *
    {Then|Now|Since then|At the time|There|Later that day|Before that|Even so|In return|In response|On top of that}{,|} {he|she|they|it|the two} {left for Dalby|changed course|said nothing}.
    {The province's governor|The club's owner|The union's leader|Hale's lawyer|The port's director} {has called|calls|described|has dismissed} {that claim|that account|those allegations|that suggestion} {false|a lie|nonsense|baseless}.
  opinion: |
    {I think|In my view,|I believe|Frankly,|Let's be honest:|Make no mistake:} {the council has got this badly wrong|we deserve better|this is a shameful deal}.
    {We must|We should|Ministers must|It is time to|It is high time to} {stop pretending that all is well|do far better|face the truth}.
  run-in: |
    {Published|Updated|Posted|Last updated} {12/03/2021 10:15|3 May 2021|on May 3, 2021 at 10:15} {Reading time: 4min|5 min read|Updated 12/03/2021 11:40 Reading time: 3 min|}
    {By|Written by} {Tom Aske|Eva Lund and Tom Aske} {-|3 May 2021|in Dalby —}
    {Share|Share this article|Listen to this article|Advertisement|Skip to content|Members only|Subscribers only|Save article Print}
    ({IDA VOSS / LUMEN|Ida Voss/Lumen|Photo: Lumen|TOM ASKE / PIXWIRE / AFP})
    {Dalby|Torvik, Norland|DALBY, May 3|TORVIK} {(Lumen) -|(Lumen) —|—|--}
    {Nairobi, Kenya|Lima, Peru|Cape Town, South Africa|Port Arden, Norland|Denver|Oslo|AUSTIN, Texas|Hanoi} {–|—}
    {LONDON|NEW YORK|SAN JOSE, Calif.|WASHINGTON|CAIRO, Jan 5|PARIS/ROME, March 12|Sydney|} {(AP) —|(Reuters) -|(AFP) -|(CNN) --|(UPI) --|(Xinhua) --}
    {World World World|Business Business Business|Middle East Middle East Middle East|Arden Arden Arden|Health Health|War in Norland War in Norland War in Norland}
    {By Tom Aske|By Eva Lund, Staff Writer|By Ida Voss and Tom Aske} {May 3, 2021|Published 3 May 2021||4 min read}
    ({Ida Voss/Lumen|IDA VOSS / LUMEN|Photo: Tom Aske|Jon Hale/Getty Images|AP Photo/Eva Lund|TOM ASKE / AFP})
    {Video|Gallery|ANALYSIS|OPINION|EXCLUSIVE|PODCAST|LiveUpdates|QuickRead|Breaking}+
    *{Video|QuickRead}+
    {Log in|Register for free|Menu Home} {Europe Europe Europe|Sport Sport Sport Formula One Formula One Formula One|Markets Markets Markets Oil Oil Oil}
    {Edited|Written|Reported|Produced} by {Tom Aske|the Lumen agency|Lumen News|Eva Lund Dalby Echo}
    {Your browser does not support this video|Please enable JavaScript to play this video|This video can not be played}
    {Share this article|Listen to this article|Subscribers only|Advertisement|Skip to main content|Save Share Print|Image source, Lumen}
    {‘We lost everything’|‘No way back’|‘A dark day for Dalby’|“Nothing is left”|'Too little, too late'|‘Ghost town’}+
    {'We lost everything'|‘No way back’|Dalby shows 'great courage'}
    {Fears of a wider war|A divided town|Rising prices|Talks in Torvik|What happens next|Political fallout|Years of neglect|Search for survivors|The road ahead|Background|Pressure on the government|A costly mistake|Mixed reaction|Key points}+
    *{Image: Ida Voss/Lumen|Image: Tom Aske/AFP|Photo: Eva Lund/Arden Images|Credit: Lumen}
    {Image|Photo|Picture}: {Ida Voss/Lumen|Tom Aske/AFP|Getty Images}
de:
  after a caption: |
    {Foto|Bild}: {Ida Voss|Tom Aske/dpa.}
    (Foto: Ida Voss)
  report: |
    {Minister tritt ab|Zwölf Tote|Streik beendet|Zahl der Toten steigt} {nach Sturm in Dalby|nach Protesten}
    {Der Kanzler tritt ab|Die Preise sinken|Niemand wurde verletzt}.
    Das Gesetz gilt ab dem 1. Januar 2027.
    Die Polizei veröffentlichte am Montag ein Foto des Verdächtigen.
    Die Zahl der Toten {stieg auf|liegt bei} {12|48}, teilte das Ministerium mit.
    {Verletzt wurde niemand|Die Schulen bleiben bis Freitag geschlossen}, sagte ein Sprecher der Stadt.
    {Polizei|Studie|Jon Hale|Der Streik ist vorbei|Schwerer Unfall in Dalby|Jetzt ist es amtlich|Die Bilanz fällt bitter aus}: *
    In {Dalby|Torvik} {fällt der Strom aus|streiken die Busfahrer|gilt Alarmstufe Rot}.
    {Die Polizei|Das Ministerium|Der Konzern} {äußerte sich zunächst nicht|veröffentlichte ein Video des Einsatzes|stellt die Sendung ein}.
  caption: |
    {Einsatzkräfte|Anwohner|Helfer} {stehen|arbeiten|räumen} am {Montag|Sonntag} {vor|neben} {einem zerstörten Haus|dem Wrack} in Dalby{. (Foto: Ida Voss/Lumen)|, aufgenommen von Ida Voss|, fotografiert von Ida Voss für die Agentur Lumen| (Archivbild)| (Symbolbild)}.
    {Bürgermeister Jon Hale|Ministerin Eva Lund} ({links|rechts|Mitte|l.|r.|2. v. l.}) {bei einem Besuch in|spricht mit Helfern in} Dalby.
    *, {aufgenommen|fotografiert} von {Ida Voss|Tom Aske für die Agentur Lumen}.
    {Ein Bagger steht|Boote liegen|Schnee liegt} am {Montag|Samstag} {im Hafen von|vor dem Rathaus in} Torvik, {aufgenommen|fotografiert} von {Ida Voss|Tom Aske für Lumen|Eva Lund für die Agentur Arden}.
    {Jon Hale|Ministerin Eva Lund} ({links|rechts|Mitte|l.|r.}) *
    {Blick auf|Luftaufnahme:|Das Bild zeigt} die überflutete Altstadt von Dalby am 4. Mai 2021.
  credit: |
    {Foto|Bild|Quelle|Bildquelle|Fotos}: {Ida Voss|dpa|Ida Voss/Lumen}{.|}
    ({Foto: Ida Voss/Lumen|Symbolbild|mit dpa})
    Alle Rechte vorbehalten.
    Dieser {Artikel|Beitrag|Text} {ist keine Anlageberatung|erschien zuerst im Dalbyer Boten|wurde aktualisiert|gibt die Meinung des Autors wieder|dient nur der Information}.
    Dieser Artikel {dient nur der Information|ist keine Anlageberatung}: *
    Der Beitrag Hafenmauer wird erneuert erschien zuerst auf Dalbyer Bote.
    {Weitere Informationen folgen in Kürze|Diese Meldung wird laufend aktualisiert|Ihr Browser kann dieses Video nicht abspielen|An dieser Stelle finden Sie einen externen Inhalt|Mit Material der Nachrichtenagenturen dpa und AFP|Diese Nachricht wurde am 04.05.2021 im Programm gesendet|Über dieses Thema berichtete der Sender am 4. Mai um 20 Uhr|In einer früheren Version dieses Textes stand eine falsche Zahl|Wir haben den Fehler korrigiert|Die Redaktion hat das Ministerium um eine Stellungnahme gebeten|Wir verwenden Cookies}.
  promotion: |
    {Lesen Sie auch|Mehr zum Thema|Auch interessant|Lesetipp}: {*|Warum Eier immer teurer werden.}
    {Abonnieren Sie|Bestellen Sie|Testen Sie} {jetzt|hier|} {unseren Newsletter|das Digital-Abo}{.|!}
    Dieser {Artikel|Inhalt} ist nur für Abonnenten {verfügbar|lesbar}.
    {Jetzt anmelden|Hier klicken|Jetzt abonnieren|Melden Sie sich an} und weiterlesen.
    {Was Sie jetzt wissen müssen|Die wichtigsten Fragen und Antworten|Der Überblick|Alle Entwicklungen im Liveblog}.
    {Das ganze Interview|Den vollständigen Beitrag|Alle Einzelheiten|Die ganze Folge|Mehr dazu} {sehen Sie|lesen Sie|hören Sie|finden Sie|erfahren Sie} {oben im Video|hier|in unserem Podcast|in der Mediathek}.
    {Verfolgen Sie|Folgen Sie} {die Ereignisse in unserem Liveticker|uns auf unserem Kanal}.
    {Wir erklären|Wir zeigen|Unser Korrespondent erklärt|Hier erfahren Sie|Lesen Sie hier}, {was das bedeutet|wie es weitergeht|worauf Sie achten müssen}.
    {Eine Analyse|Ein Kommentar|Eine Reportage|Ein Ortsbesuch|Ein Überblick|Die Hintergründe|Die Lage am Morgen|Das sind die Gründe|Die News im Ticker}.
    Hier {erklärt|erzählt|berichtet|schildert|sagt|verrät} {eine Ärztin|ein Forscher|Jon Hale|sie|er}, {wie es dazu kam|warum das gefährlich ist|was jetzt hilft}.
  dependent: |
    {Aber|Doch|Und|Denn|Auch|Zudem|Außerdem|Dennoch|Deshalb|Daher|Dabei|Damit|Danach|Dort|Zum Beispiel|Beispielsweise|Ebenso|Folglich|Somit|Allerdings|Trotzdem} {verlor|schloss|räumte|verkaufte} {die Stadt|der Betrieb} {zwei Hallen|alle Lager am Hafen}.
    {Zum Beispiel|Zudem|Außerdem|Dennoch|Deshalb|Daher|Dabei|Aber|Doch|Und|Denn|Allerdings|Trotzdem} *
    {Er|Sie|Dies|Dieser|Diese|Dieses|Sein Anwalt|Seine Partei|Ihr Mann|Ihre Firma} {bestritt|forderte|betraf|kostete} {jedoch|am Montag|} {mehr Geld|die Stadt|den Vorwurf}.
    {Die Äußerungen|Der Schritt|Die Ankündigung} {folgten auf|kam nach} Wochen der Proteste in Dalby.
    {Der Bürgermeister|Die Gewerkschaft} {wies das|weist diese Darstellung|wies diesen Vorwurf} zurück.
  run-in: |
    {Stand|Veröffentlicht am|Aktualisiert am}{:|} 03.05.2021{ 10:15 Uhr|, 10:15} {Lesezeit: 3 Min|Artikel teilen|}
    {Berlin|Dalby|Bad Arden|Wien|Hamburg|Frankfurt/Main} {(dpa) -|(dpa/lnw) –|–|(APA) -}
    {»Wir haben alles verloren«|„Kein Weg zurück“|Kritik aus der Opposition|Suche nach Überlebenden|Lage bleibt angespannt}+
    {Foto|Bild}: {Ida Voss/dpa|Lumen}
fr:
  after a caption: |
    {Photo|Crédit} : {Ida Voss|Tom Aske/AFP.}
    (IDA VOSS / AFP)
  report: |
    {Douze morts|Le maire démissionne|Le bilan monte à 40 morts} {après une tempête|à Dalby}
    {Le ministre démissionne|Les prix baissent}.
    La loi {entrera|est entrée} en vigueur le {1er janvier 2027|4 mai 2019}.
    Le tribunal de Dalby a condamné l'armateur le 4 mai 2021.
    La police a diffusé lundi une photo du suspect.
    Des {pluies|pirates|grévistes} ont {bloqué|paralysé} le port de Dalby {mardi|dans la nuit de samedi}.
    {C'est officiel|La grève est finie|Le verdict est tombé|Jon Hale|Le bilan s'alourdit} : *
    {La police|Le ministère|L'armée} {n'a pas commenté ces informations|a publié une vidéo de l'opération|a retrouvé deux corps lundi}.
    La chaîne a {supprimé l'émission|licencié son présentateur} après des plaintes.
    {Le tunnel de Dalby|La gare de Torvik|Le procès de Jon Hale} {fermera|ouvrira|reprendra|a fermé} le {4 mai 2021|12 juin 2024}.
  caption: |
    {Des pompiers|Des habitants|Des manifestants|Des salariés en colère|Un policier|Une femme} {devant|dans|près de|à l'entrée de} {l'usine|la gare|la mairie} {de Dalby|de Torvik (Norlande)}, le {4 mai 2021|12 juin 2024}.
    {Le maire Jon Hale|La ministre Eva Lund|Le président Tom Aske} ({à gauche|à droite|au centre|G|D}) {et des élus|avec les secours|s'exprime}, {lors d'une visite|lors d'une conférence de presse} à Dalby{, le 4 mai 2021|, le 12 juin 2024|}.
    {Jon Hale|La ministre Eva Lund} ({à gauche|à droite|au centre}) *
    {Des secouristes|Des habitants|Un soldat|Une rue inondée|Des bâtiments détruits} {à Dalby|dans le centre de Torvik, en Norlande}, le {4 mai 2021|12 juin 2024}, {après une tempête|au lendemain d'une explosion|lors d'une grève}.
    *, {le 4 mai 2021|le 12 juin 2024|le 30 octobre 2019|photographié par Ida Voss|sur une photo de Tom Aske pour Lumen}.
    {Vue aérienne|Vue générale|Photo d'archives} du port de Dalby{ (photo d'illustration)|, photographié par Ida Voss|}.
  credit: |
    {Photo|Crédit photo|Source|Image|Illustration} : {Ida Voss|Ida Voss/Lumen}{.|}
    {Article rédigé par|Écrit par|Reportage de|Édité par|Par} {Ida Voss|I. Voss, T. Aske|I. Voss, T. Aske, E. Lund}.
    {Tous droits réservés|Reproduction interdite|Avec AFP et Reuters|Propos recueillis par Eva Lund}.
    {Cet article|Ce contenu} ne constitue pas {un conseil en investissement|une recommandation d'achat}.
    {Cet article est publié à titre informatif|Les opinions exprimées n'engagent que leur auteur|Ce site utilise des cookies}.
    {Plus d'informations à suivre|Cet article sera mis à jour|Votre navigateur ne permet pas de lire cette vidéo|Ce contenu est bloqué car vous n'avez pas accepté les cookies|La suite après cette publicité|Ce direct est désormais terminé|Une version précédente de cet article comportait une erreur|Notre rédaction a sollicité le ministère pour un commentaire}.
    Il {vous reste|reste} {60%|81.5%} de {cet article|ce texte} à {lire|découvrir}.
  promotion: |
    {Lire aussi|À lire aussi|À voir également|Sur le même sujet} : {*|pourquoi les œufs coûtent plus cher.}
    {Abonnez-vous|Inscrivez-vous|Connectez-vous} {pour lire la suite|à notre newsletter|dès 1 € par mois}.
    {Suivez notre direct|Suivez la situation dans notre live|On vous explique|On fait le point|Voici ce qu'il faut retenir|Ce que l'on sait de l'accident}.
    {Retrouvez|Regardez|Écoutez|Découvrez|Revivez|Lisez} {l'intégralité de l'interview|l'entretien en intégralité|le reportage complet|tous nos épisodes|notre enquête|toutes les informations} {dans la vidéo ci-dessous|en tête de cet article|ci-dessus|sur notre site|en podcast}.
    {Eva Lund|Tom Aske|Notre présentatrice} {ouvre|poursuit|termine|consacre} {cette émission|ce journal|ce numéro|cette édition} {avec un sujet sur la grève à Dalby|par un entretien avec le maire|avec une partie consacrée au budget}.
    {Nos invités|Nos journalistes|Notre correspondant à Dalby|L'émission|Notre chroniqueuse} {reviennent sur|décrypte|analysent|fait le point sur|s'intéresse à} {les enjeux du scrutin|cette crise|la situation}.
    {Explications|Décryptage|Récit|Reportage|Entretien|Tour d'horizon|Éléments de réponse|Les précisions de notre envoyé spécial}.
  dependent: |
    {Mais|Et|Or,|Car|Ainsi,|Puis|En outre,|De plus,|Par ailleurs,|Par exemple,|De même,|Par conséquent,|Cependant,|Toutefois,|Néanmoins,|Pourtant,} *
    {Il|Elle|Celui-ci|Celle-ci|Cela|Ce dernier|Cette mesure|Cet homme|Son avocat|Sa famille|Leur maire} a {également|aussi|} {demandé des renforts|surpris les habitants}.
    {Ils|Elles|Ces chiffres|Ceux-ci|Ses proches|Leurs voisins|D'autres|Les deux} ont été {vérifiés|évacués} lundi.
    Selon {la police|les autorités du port}, {il|elle} {est tombé|a cédé} vers midi.
    « {Nous allons rebâtir|Tout est perdu} », {a-t-il|a-t-elle|ont-ils} {déclaré|ajouté}.
    {Ces propos interviennent|Cette annonce intervient|Cette décision intervient} alors que *
    {Le maire|Le syndicat} a {démenti|rejeté|contesté} {cette affirmation|ces accusations|cette version}.
  run-in: |
    {Publié|Mis à jour|Modifié} le {03/05/2021 10:15|3 mai 2021 à 10h15} {Temps de lecture : 4min|Lecture 3 min|Réservé aux abonnés|}
    {Société Société Société|Europe de l'Est Europe de l'Est Europe de l'Est|Guerre en Norlande Guerre en Norlande Guerre en Norlande}
    {Édité|Écrit|Rédigé|Publié} par {Ida Voss|la rédaction de Lumen|Tom Aske Radio Dalby}
    {PARIS|Dalby|GENÈVE, 4 mai} {(AFP) -|(Reuters) -|—}
    {Édité|Rédigé|Mis en ligne} par {l'agence Lumen|l'agence 4Lumen|la rédaction numérique} {Radio Dalby|Arden Télévisions|}
    {« Nous avons tout perdu »|Des secours débordés|Une enquête ouverte|La colère des habitants|Un bilan provisoire}+
    {Article réservé aux abonnés|Réservé à nos abonnés|Écouter cet article|Partager}
es:
  after a caption: |
    {Foto|Imagen}: {Ida Voss|Tom Aske/EFE.}
  report: |
    {Dimite el ministro|Doce muertos en Dalby|Bajan los precios|Termina la huelga}{.|}
    La ley {entrará|entró} en vigor el 1 de enero de 2027.
    La policía difundió el lunes una foto del sospechoso.
    El número de muertos subió a 48, según el ministerio.
    {Un terremoto de magnitud 6,1|Un incendio|Una explosión de gas} {causó|dejó} {12 muertos|al menos 40 heridos} el lunes en Dalby, {informó Protección Civil|según las autoridades}.
    {El juez citó al alcalde para|La obra quedó terminada|El gobierno convocó las elecciones para} el {4 de mayo de 2021|primer día de 2024}.
  caption: |
    {Bomberos|Vecinos|Varias personas|Un agente} {trabajan junto a|frente a|observan} {una casa derrumbada|la estación} en Dalby{, el 4 de mayo de 2021|, este lunes. (Foto: Ida Voss)|, en una imagen de archivo|, fotografiados por Ida Voss|, en una foto de Ida Voss para la agencia Lumen}.
    {El alcalde Jon Hale|La ministra Eva Lund} ({izquierda|derecha|centro|i|d}), durante {una visita a|una rueda de prensa en} Dalby.
    {Jon Hale|La ministra Eva Lund} ({izquierda|derecha|centro|i|d}) *
    *, {en una imagen de archivo|fotografiado por Ida Voss|en una foto de Tom Aske para Lumen}.
    {Vista aérea|Imagen de archivo|Fotografía cedida|Vista general} del puerto de Dalby.
  credit: |
    {Foto|Imagen|Fuente|Crédito|Fotografía}: {Ida Voss|EFE|Ida Voss/Lumen}{.|}
    {Todos los derechos reservados|Con información de EFE y AFP|Prohibida su reproducción|Este sitio usa cookies|Publicidad}.
    {Este artículo|Este texto|El presente contenido} {tiene fines informativos|es meramente informativo} y no {es una recomendación|constituye asesoramiento financiero|supone una oferta de valores}.
    Este artículo {tiene fines informativos|no constituye una recomendación}: *
    Las opiniones expresadas son responsabilidad del autor.
    {Noticia en desarrollo|Habrá ampliación|Tu navegador no admite este vídeo|Este diario ha contactado con el ministerio para recabar su versión|Una versión anterior de este artículo contenía un error|Continúa después de la publicidad}.
  promotion: |
    {Lee también|Te puede interesar|Lea además|Más información}: {*|por qué sube el precio del huevo.}
    {Suscríbete|Regístrate|Inicia sesión|Haz clic aquí|Suscríbase} {para seguir leyendo|y recibe nuestro boletín}.
    Este {artículo|contenido} es {exclusivo|solo} para suscriptores.
    {Te contamos|Esto es|Aquí tienes} {todo lo que debes saber|lo que se sabe} sobre la huelga.
    {Sigue|Siga} {en directo|nuestra cobertura de} la votación.
    {Mira|Vea|Escucha|Lee|Consulta|Puedes ver} {la entrevista completa|el programa completo|todos los detalles} {en el vídeo de arriba|aquí|en nuestro pódcast|a continuación}.
    {Te explicamos|Analizamos|Repasamos|Nuestro corresponsal explica} {qué significa|las claves de la crisis|cómo te afecta}.
    {Únete a|Síguenos en|Apúntate a} nuestro {canal|boletín} para recibir las noticias.
  dependent: |
    {Pero|Y|Sin embargo,|No obstante,|Además,|Asimismo,|Así,|Por eso,|Por ejemplo,|Tampoco|Igualmente,|En consecuencia,|También} *
    {Él|Ella|Esto|Eso|Este|Esta medida|Ese plan|Esa cifra|Su abogado} {afectó a|sorprendió a} los vecinos.
    {Ellos|Estos|Estas|Sus hijos|Ambos|Otros|Otras|Los demás} llegaron el lunes al puerto.
    {Dijo|Añadió|Agregó|Afirmó} que el puente sigue cerrado.
  run-in: |
    {Madrid|Dalby}, 4 may {(EFE).-|(EFE) -}
    {Actualizado|Publicado} {el|} 04/05/2021 10:15 {Tiempo de lectura: 3 min|}
    {“Lo hemos perdido todo”|Críticas de la oposición|Búsqueda de supervivientes}+
it:
  report: |
    {Cade il governo|Scendono i prezzi|Finisce lo sciopero}{.|}
    Un incendio ha distrutto un magazzino a Dalby {lunedì|nella notte}, uccidendo due operai.
    Il governo ha approvato la legge, che entra in vigore il 1 gennaio 2027.
    La polizia ha diffuso una foto del sospettato.
    Il numero dei morti è salito a 48, secondo il ministero.
    I sindacati hanno proclamato uno sciopero di tre giorni per i salari.
    Le scuole della provincia resteranno chiuse fino a venerdì.
    Secondo la procura, il conducente non si è fermato al semaforo.
    Gli ospedali sono senza corrente da sabato, ha detto il sindaco Jon Hale.
  caption: |
    {Vigili del fuoco al lavoro|Alcuni residenti|Un agente} davanti alla stazione di Dalby{, 4 maggio 2021| (foto d'archivio)|, fotografati da Ida Voss|. (Foto: Ida Voss)}.
    {Nella foto, il|Il} sindaco Jon Hale ({a sinistra|a destra|al centro}) durante una visita a Dalby.
  credit: |
    {Foto|Fonte|Immagine}: {Ida Voss|ANSA}
    {© Riproduzione riservata|Tutti i diritti riservati|Questo sito usa i cookie|Pubblicità|Questo articolo ha scopo informativo}.
    {Notizia in aggiornamento|Seguiranno aggiornamenti|Il tuo browser non supporta questo video|Abbiamo contattato il ministero per un commento}.
  promotion: |
    {Leggi anche|Potrebbe interessarti}: {*|perché le uova costano di più.}
    {Abbonati|Iscriviti alla newsletter|Clicca qui|Accedi} per continuare a leggere.
    {Questo articolo è riservato agli abbonati|Ecco cosa c'è da sapere|Segui la diretta}.
    {Guarda|Ascolta|Leggi|Scopri} {l'intervista completa|la puntata|tutti i dettagli} {nel video qui sopra|qui|sul nostro sito}.
    {Vediamo|Vi spieghiamo|Scopriamo insieme} {cosa cambia|come funziona}.
  dependent: |
    {Ma|E|Però|Inoltre,|Quindi|Ad esempio,|Per esempio,|Analogamente,|Di conseguenza,|Tuttavia,} *
    {Lui|Lei|Egli|Ciò|Questo|Questa misura|Il suo avvocato|La sua famiglia} ha sorpreso i residenti.
    {Loro|Essi|Questi|Queste|Entrambi|Altri} sono arrivati lunedì.
    {Ha|Hanno} {aggiunto|detto} che il ponte resta chiuso.
pt:
  after a caption: |
    {Foto: Ida Voss|(Foto: Reprodução)}
  report: |
    A lei entra em vigor em 1 de janeiro de 2027.
    A polícia divulgou uma foto do suspeito.
    {O juiz marcou o julgamento para|O governo adiou a votação para} {4 de maio de 2021|12 de junho de 2024}.
  caption: |
    {Bombeiros trabalham|Moradores|Um policial} em frente à estação de Dalby{, em 4 de maio de 2021| (Foto: Ida Voss)|, em imagem de arquivo|, fotografados por Ida Voss}.
    O prefeito Jon Hale ({à esquerda|à direita|ao centro}) durante visita a Dalby.
  credit: |
    {Foto|Fonte|Imagem|Crédito}: {Ida Voss|Reprodução|Divulgação/Lumen}
    {Todos os direitos reservados|Com informações da Lusa|Este site usa cookies|Continua após a publicidade|Este artigo não reflete a opinião do jornal}.
    {Notícia em atualização|Mais informações em instantes|Seu navegador não suporta este vídeo|A reportagem procurou o ministério e aguarda resposta|O espaço segue aberto para manifestação}.
  promotion: |
    {Leia também|Leia mais|Veja também|Saiba mais}: {*|por que o ovo está mais caro.}
    {Assine|Clique aqui|Cadastre-se|Assine a nossa newsletter} para continuar lendo.
    {Esta matéria é exclusiva para assinantes|Veja o que se sabe sobre o caso|Acompanhe ao vivo}.
    {Assista|Veja|Ouça|Confira|Leia} {a entrevista completa|o programa na íntegra|todos os detalhes} {no vídeo acima|abaixo|no nosso site}.
    {Siga|Participe do|Inscreva-se no} nosso canal e receba as notícias.
  dependent: |
    {Mas|E|Porém,|Contudo,|No entanto,|Além disso,|Em seguida,|Por isso,|Entretanto,|Assim,|Por exemplo,|Tampouco|Igualmente,|Consequentemente,|Também} *
    {Ele|Ela|Isso|Isto|Este|Esta medida|Esse plano|Essa obra|Seu advogado|Sua família} surpreendeu os moradores.
    {Eles|Elas|Estes|Estas|Ambos|Outros|Outras|Os outros|As outras|Os demais|Os mesmos} chegaram na segunda-feira.
    {Disse|Acrescentou} que a ponte segue fechada.
nl:
  report: |
    {Het kabinet valt|De prijzen dalen|Staking is voorbij}{.|}
    Een brand heeft maandag een loods in Dalby verwoest.
    De politie heeft een foto van de verdachte verspreid.
    Het dodental is gestegen tot 48, meldt het ministerie.
    De vakbonden staken drie dagen voor een hoger loon.
    Scholen in de provincie blijven tot vrijdag dicht.
    Volgens justitie reed de chauffeur door rood.
    Bij een botsing op de snelweg zijn twee mensen om het leven gekomen.
    In Torvik is de brug voor al het verkeer afgesloten, zegt burgemeester Jon Hale.
  caption: |
    {Brandweerlieden|Bewoners} bij het station van Dalby{, 4 mei 2021| (archiefbeeld)|, gefotografeerd door Ida Voss|. (Foto: Ida Voss)}.
    Burgemeester Jon Hale ({links|rechts|midden}) tijdens een bezoek aan Dalby.
  credit: |
    {Foto|Beeld|Bron}: {Ida Voss|ANP}
    {Alle rechten voorbehouden|Deze site gebruikt cookies|Dit artikel verscheen eerder in de Dalbyse Courant}.
    {Later meer|Dit bericht wordt aangevuld|Je browser ondersteunt deze video niet|De tekst gaat verder onder de video}.
  promotion: |
    {Lees ook|Bekijk ook}: {*|waarom eieren duurder worden.}
    {Abonneer je op onze nieuwsbrief|Log in om verder te lezen|Dit artikel is alleen voor abonnees|Volg ons liveblog|Dit moet je weten}.
    {Bekijk|Beluister|Lees} {het hele gesprek|de uitzending} {in de video hierboven|hier|in onze app}.
  dependent: |
    {Maar|En|Want} *
    {Ook|Bovendien|Daarom|Daarna|Daarbij|Toch|Evenmin|Eveneens|Daardoor|Zo} sloot de gemeente {echter|bijvoorbeeld|} twee scholen.
    {Hij|Zij|Ze|Dit|Dat|Deze maatregel|Die|Zijn advocaat|Hun familie|Beide|Andere} verraste de bewoners.
pl:
  caption: |
    {Strażacy|Mieszkańcy} przed dworcem w Dalby{, 4 maja 2021 r| (zdjęcie ilustracyjne)| (fot. Ida Voss)}.
    {Na zdjęciu burmistrz|Burmistrz} Jon Hale ({z lewej|z prawej|w środku}) podczas wizyty w Dalby.
  credit: |
    {Fot.|Foto:|Źródło:|Autor:|Zdjęcie:} {Ida Voss|PAP|Ida Voss/Lumen}
    {Wszelkie prawa zastrzeżone|Reklama|Strona używa plików cookies|Niniejszy artykuł nie jest poradą inwestycyjną}.
    {Więcej informacji wkrótce|Artykuł jest aktualizowany|Dalsza część artykułu pod materiałem wideo|Poprosiliśmy ministerstwo o komentarz}.
  promotion: |
    {Czytaj także|Zobacz też|Czytaj więcej}: {*|dlaczego jajka drożeją.}
    {Zapisz się na newsletter|Zaloguj się, aby czytać dalej|Wykup prenumeratę|Ten artykuł jest dostępny w subskrypcji|Oto co trzeba wiedzieć|Śledź naszą relację na żywo}.
    {Całą rozmowę|Cały odcinek|Więcej szczegółów} {obejrzysz|znajdziesz|przeczytasz} {w materiale wideo|poniżej|w naszym serwisie}.
    {Sprawdź|Zobacz|Wyjaśniamy|Sprawdzamy}, {co się zmieni|jak to działa}.
  dependent: |
    {Ale|I|A|Ponadto|Dlatego|Następnie|Także|Również|Na przykład|Przykładowo|W rezultacie|Jednak|Natomiast} *
    {On|Ona|To|Ten plan|Ta decyzja|Te słowa|Jego adwokat|Jej rodzina|Ich sąsiad} {zaskoczył|zaskoczyła} mieszkańców.
    {Dodał|Dodała}, że most jest zamknięty.
ru:
  after a caption: |
    {Фото: Ида Восс|(Фото: Ида Восс/Люмен)|Фото: пресс-служба.}
  report: |
    {Министр ушёл в отставку|Цены снова выросли|Забастовка завершилась|Парламент распущен}{.|}
    Закон вступит в силу 1 января 2027 года.
    Полиция опубликовала фото подозреваемого.
    {Полиция|Йон Хале|Забастовка окончена}: *
    {У сервиса стало|Сервис потерял} два миллиона подписчиков.
    Число погибших выросло до 48, сообщило министерство.
  caption: |
    {Пожарные|Жители|Спасатели работают} у вокзала в Дальбю{, 4 мая 2021 года| (архивное фото)|. Фото: Ида Восс|, снимок Иды Восс для агентства «Люмен»}.
    {На фото: мэр|На снимке мэр|Мэр} Йон Хале ({слева|справа|в центре}) во время визита в Дальбю.
    {На фото|На снимке|На кадрах}: {спасатели у вокзала в Дальбю|мэр Йон Хале в порту во вторник}{| (фото Иды Восс)| (фото Тома Аске, агентство «Люмен»)}.
  credit: |
    {Фото|Источник|Автор|Иллюстрация}: {Ида Восс|пресс-служба|Ида Восс / Люмен}{.|}
    ({Фото: Ида Восс|Фото: Ида Восс/Люмен})
    {Все права защищены|Сайт использует файлы cookie|Мнение автора может не совпадать с позицией редакции|Данный материал не является инвестиционной рекомендацией|Эта статья носит справочный характер}.
    {Новость дополняется|Ваш браузер не поддерживает это видео|Редакция направила запрос в министерство|Нашли ошибку в тексте? Выделите её}.
    {МОСКВА|ДАЛЬБЮ|ТОРВИК}, {4 мая|12 ноя} {- Люмен|— РИА Люмен, Ида Восс|/ТАСС/}.
  promotion: |
    {Читайте также|Смотрите также|По теме}: {*|почему дорожают яйца.}
    {Подпишитесь|Подписывайтесь} на {нашу рассылку|наш канал}{, чтобы не пропустить главное|}.
    {Эта статья доступна|Полный текст доступен|Материал доступен} только {подписчикам|по подписке}.
    {Оформите подписку, чтобы читать дальше|Рассказываем, что известно|Подробности в нашем материале|Следите за нашей трансляцией}.
    {Полное интервью|Весь выпуск|Подробности} {смотрите|читайте|слушайте} {в видео выше|в нашем материале|по ссылке}.
    {Рассказываем|Объясняем|Разбираемся}, {что это значит|что изменится}.
  dependent: |
    {Но|И|А|Поэтому|Кроме того,|При этом|Там|Например,|К примеру,|Аналогично|Следовательно,|Однако|Также} *
    {Он|Она|Оно|Они|Это|Этот план|Эта мера|Эти слова|Его адвокат|Её семья|Ее сын|Их сосед} {удивил|удивила} жителей города.
    По {его|её|их} словам, мост закрыт.
  run-in: |
    {МОСКВА|ДАЛЬБЮ|МИНСК}, {4 мая|12 июн} {(Рейтер) -|/ТАСС/ -}
uk:
  report: |
    {Міністр подав у відставку|Ціни знову зросли|Парламент розпущено}{.|}
    Пожежа знищила склад у Дальбю в понеділок, двоє людей загинули.
    Кількість загиблих зросла до 48, повідомило міністерство.
    Поліція оприлюднила фото підозрюваного.
    Уряд ухвалив закон, який набуде чинності з 1 січня.
    Школи в області не працюватимуть до п'ятниці.
    За даними прокуратури, водій не зупинився на світлофорі.
  caption: |
    Рятувальники біля вокзалу в Дальбю{, 4 травня 2021 року| (архівне фото)| (Фото: Іда Восс)}.
    Мер Йон Хале ({ліворуч|праворуч|у центрі}) під час візиту до Дальбю.
  credit: |
    {Фото: Іда Восс|Джерело: Люмен|Усі права захищені.}
  promotion: |
    Читайте також: *
    {Підписуйтеся на наш канал|Стежте за нашими новинами|Розповідаємо, що відомо}.
    {Повне інтерв'ю|Подробиці} {дивіться|читайте} {у відео вище|в нашому матеріалі|за посиланням}.
  dependent: |
    {Але|Проте|Однак|Крім того,|Також|Тому|Наприклад,|Водночас} *
    {Він|Вона|Вони|Це|Цей план|Його адвокат|Її родина} здивував мешканців міста.
cs:
  caption: |
    {Hasiči|Lidé} před nádražím v Dalby{, 4. května 2021| (ilustrační foto)| na archivním snímku}.
    {Na snímku starosta|Starosta} Jon Hale ({vlevo|vpravo|uprostřed}) při návštěvě Dalby.
  credit: |
    {Foto: Ida Voss|Zdroj: ČTK|Autor: Eva Lund|Všechna práva vyhrazena.|Tento web používá cookies.}
    {Zprávu aktualizujeme|Podrobnosti připravujeme|Článek pokračuje pod reklamou}.
  promotion: |
    {Čtěte také|Mohlo by vás zajímat}: *
    {Přihlaste se k odběru newsletteru|Tento článek je jen pro předplatitele|Kupte si předplatné|Sledujte náš online přenos}.
    {Celý rozhovor|Celou reportáž|Více} {najdete|si pusťte|uvidíte} {ve videu výše|v úvodu článku|zde}.
  dependent: |
    {A|Ale|Avšak|Také|Navíc|Proto|Nicméně|Přesto|Poté|Například|Kupříkladu|Obdobně|Tudíž} *
    {To|Ten|Ta|Ti|Tento plán|Tato zpráva|Toto|Tyto kroky|Jeho rodina|Její syn|Jejich soused|On|Ona} {však|totiž|} překvapil obyvatele.
    {Dodal|Dodala|Řekl|Řekla|Uvedl|Uvedla}, že most je uzavřen.
ro:
  caption: |
    {Pompieri|Locuitori} în fața gării din Dalby{, 4 mai 2021| (imagine de arhivă)| (Foto: Ida Voss)}.
    Primarul Jon Hale ({stânga|dreapta|centru}), în timpul unei vizite la Dalby.
  credit: |
    {Sursa foto: Ida Voss|Sursa: Agerpres|Toate drepturile rezervate.|Acest site folosește cookie-uri.}
  promotion: |
    Citește și: *
    {Abonează-te la newsletter|Acest articol este doar pentru abonați|Urmărește-ne pe canalul nostru}.
    {Urmăriți|Vezi|Citiți} {interviul integral|toate detaliile} {în materialul video de mai sus|aici}.
  dependent: |
    {Dar|Și|Iar|Totuși,|În plus,|De asemenea,|Cu toate acestea,|De exemplu,|Spre exemplu,|Prin urmare,|Însă} *
    {El|Ea|Ei|Ele|Acesta|Aceasta|Aceștia|Acestea|Asta|Acest plan|Această măsură|Aceste cifre} a surprins locuitorii.
el:
  caption: |
    {Πυροσβέστες|Κάτοικοι} μπροστά στον σταθμό του Ντάλμπι{, 4 Μαΐου 2021| (φωτογραφία αρχείου)| (Φωτο: Ίντα Βος)}.
    Ο δήμαρχος Γιον Χέιλ ({αριστερά|δεξιά|κέντρο}) κατά την επίσκεψή του στο Ντάλμπι.
  credit: |
    {Φωτογραφία: Ίντα Βος|Εικόνα: Λούμεν|Πηγή: ΑΠΕ-ΜΠΕ|Το παρόν άρθρο εκφράζει τον συντάκτη του.}
  promotion: |
    Διαβάστε επίσης: *
    {Εγγραφείτε στο newsletter μας|Αυτό το άρθρο είναι μόνο για συνδρομητές|Ακολουθήστε μας για όλες τις ειδήσεις}.
    {Δείτε|Ακούστε|Διαβάστε} {ολόκληρη τη συνέντευξη|περισσότερα} {στο παραπάνω βίντεο|εδώ}.
  dependent: |
    {Αλλά|Και|Έτσι,|Επιπλέον,|Εκεί|Για παράδειγμα,|Ομοίως,|Παρομοίως,|Συνεπώς,|Επομένως,|Ωστόσο,|Όμως|Επίσης,} *
    {Αυτός|Αυτή|Αυτό|Αυτοί|Αυτές|Αυτά|Εκείνος|Εκείνη|Ο ίδιος|Άλλοι|Άλλες|Άλλα} ζήτησε βοήθεια από τους κατοίκους.
    {Πρόσθεσε|Προσέθεσε|Είπε|Δήλωσε|Ανέφερε|Συνέχισε|Τόνισε} ότι η γέφυρα είναι κλειστή.
  report: |
    {Τουλάχιστον 12 άνθρωποι σκοτώθηκαν|Δεκάδες σπίτια καταστράφηκαν} {τη Δευτέρα|το βράδυ της 4ης Μαΐου 2021} {από τις πλημμύρες|από ισχυρό σεισμό 6,1 Ρίχτερ}, {ανακοίνωσε η Πυροσβεστική|σύμφωνα με το Υπουργείο Υγείας}.
    Ο Πρόεδρος της Ευρωπαϊκής Επιτροπής, Γιον Χέιλ, και η Γενική Γραμματέας του Οργανισμού Ηνωμένων Εθνών (ΟΗΕ), Εύα Λουντ, {συμφώνησαν|ανακοίνωσαν} την Τρίτη, 4 Μαΐου, στις Βρυξέλλες, ένα σχέδιο βοήθειας 2,5 δισ. ευρώ για τις περιοχές που επλήγησαν, όπως μετέδωσε το πρακτορείο.
tr:
  caption: |
    Dalby garının önündeki itfaiyeciler{, 4 Mayıs 2021| (arşiv fotoğrafı)| (Fotoğraf: Ida Voss)}.
    Belediye Başkanı Jon Hale ({solda|sağda|ortada}) Dalby ziyareti sırasında.
  credit: |
    {Fotoğraf: Ida Voss|Kaynak: AA|Tüm hakları saklıdır.|Bu makale yatırım tavsiyesi değildir.|Sitemizde çerezler kullanılmaktadır.}
    {Ayrıntılar geliyor|Haber güncelleniyor|Tarayıcınız bu videoyu desteklemiyor}.
  promotion: |
    {Bültenimize abone olun|Haberin devamı için tıklayın|Bizi takip edin|İşte bilmeniz gerekenler|İşte detaylar}.
    {Röportajın tamamını|Tüm ayrıntıları} {yukarıdaki videodan izleyebilirsiniz|haberimizde bulabilirsiniz}.
  dependent: |
    {Ama|Ancak|Fakat|Ve|Ayrıca|Böylece|Öte yandan|Örneğin|Mesela|Benzer şekilde|Dolayısıyla|Bunun üzerine} *
    {Bu|Bunlar|O|Onlar|Kendisi|Onun ailesi|Diğer plan} ise mahalle sakinlerini şaşırttı.
  report: |
    {Depremde|Kazada|Patlamada|Selde} {12 kişi öldü|3 kişi hayatını kaybetti|40 kişi yaralandı|ölü sayısı 48'e yükseldi|can kaybı 7 oldu}.
ar:
  caption: |
    رجال الإطفاء أمام محطة دالبي {(صورة أرشيفية)|(أرشيفية)|(رويترز)|(تصوير: إيدا فوس)}.
    {جانب من|صورة تظهر} الدمار في دالبي، 4 مايو 2021.
  credit: |
    {تصوير: إيدا فوس|الصورة: لومن|المصدر: وكالات|جميع الحقوق محفوظة.|هذه المقالة تعبر عن رأي كاتبها.}
  promotion: |
    {اقرأ أيضا|اقرأ أيضاً|شاهد}: *
    {اشترك في نشرتنا البريدية|هذا المقال متاح للمشتركين فقط|تابعونا على قناتنا|اضغط هنا للمزيد}.
    {شاهد|استمع إلى|اقرأ} {المقابلة كاملة|التفاصيل} {في الفيديو أعلاه|عبر الرابط التالي}.
  dependent: |
    {لكن|ولكن|كما|كذلك|وكذلك|لذلك|ولذلك|ومع ذلك|مع ذلك|وأضاف أن|وأضافت أن|فمثلا|مثلا|وبالمثل|وبالتالي} *
    {هذا|وهذا|هذه|وهذه|ذلك|وذلك|هو|وهو|هي|وهي|هم|وهم|وقال إنه|وقالت إنها} ما فاجأ سكان المدينة.
he:
  caption: |
    {כבאים|תושבים} ליד התחנה בדאלבי {(צילום: אידה ווס)|(ארכיון)|(צילום ארכיון)}.
    {בתמונה: ראש העיר|ראש העיר} יון הייל ({משמאל|מימין|במרכז}) בביקור בדאלבי.
  credit: |
    {צילום: אידה ווס|תמונה: לומן|כל הזכויות שמורות.}
  promotion: |
    {קראו גם|עוד בנושא}: *
    {הירשמו לניוזלטר שלנו|כתבה זו זמינה למנויים בלבד|לחצו כאן לכתבה המלאה}.
    {צפו|האזינו} {בריאיון המלא|בכתבה המלאה} {בראש העמוד|כאן}.
  dependent: |
    {אבל|אך|אולם|ואולם|בנוסף,|גם|לכן|עם זאת,|כמו כן,|לדבריו,|לדבריה,|למשל,|לדוגמה,|לפיכך} *
    {זה|זו|זאת|זהו|אלה|אלו|הוא|היא|הם|הן} הפתיע את תושבי העיר.
hi:
  caption: |
    डाल्बी स्टेशन के बाहर दमकलकर्मी {(फाइल फोटो)|(प्रतीकात्मक तस्वीर)|(फोटो: इडा वॉस)}।
    महापौर जॉन हेल ({बाएं|दाएं}) डाल्बी के दौरे पर।
  credit: |
    {फोटो: इडा वॉस|तस्वीर: लुमेन|स्रोत: भाषा|सर्वाधिकार सुरक्षित।|यह लेख लेखक के निजी विचार हैं।}
  promotion: |
    {यह भी पढ़ें|ये भी पढ़ें}: *
    {हमारे चैनल को सब्सक्राइब करें|पूरी खबर पढ़ने के लिए सदस्यता लें|यहां क्लिक करें|जानिए पूरा मामला}।
  dependent: |
    {लेकिन|परंतु|परन्तु|मगर|और|हालांकि|हालाँकि|इसलिए|उदाहरण के लिए|मसलन|इसी तरह|नतीजतन|इसके बाद|इससे|उन्होंने कहा कि|उसने कहा कि} *
    {यह|ये|इस फैसले से|इसे|वह|वे|उसे|उन्हें|उसका परिवार|उनका परिवार|उनकी मां|उनके बेटे} शहर में चर्चा का विषय है।
zh:
  caption: |
    {图为|资料图：|这是5月4日拍摄的}达尔比车站前的{消防员|积水}。
    {5月4日，|}市长黑尔（{左|右|中|左二}）在达尔比视察{。|（记者 伊达 摄）。}
  credit: |
    {本报|本站|流明社}{版权所有|保留所有权利}，{转载请注明出处|禁止转载|未经许可不得复制}。
    {记者 伊达 摄|图片来源：流明社|（责任编辑：王林）|来源：达尔比日报|版权所有，未经授权不得转载。|免责声明：本文不构成投资建议。|本文仅代表作者观点。}
  promotion: |
    {点击|扫码|登录后}{阅读全文|订阅我们的新闻|关注我们的公众号}。
    {相关阅读|延伸阅读}：*
    {完整采访|更多详情|更多精彩内容}{请看上方视频|请点击链接|请下载客户端}。
  dependent: |
    {但|但是|不过，|然而，|而|而且|此外，|另外，|因此，|例如，|比如，|同样，|因而|其中，}*
    {他|她|他们|她们|它|这|这些措施|这个计划|这种做法|该公司|此举}{让当地居民感到意外|周一要求增派人手}。
  run-in: |
    {新华社达尔比5月4日电|【流明社讯】|（记者 王林）|中新网5月4日电|【本报记者 王林】}
ja:
  report: |
    ダルビーの倉庫で月曜日に火災があり、作業員2人が死亡した。
    保健省によると、死者は48人に増えた。
    警察は容疑者の写真を公開した。
    政府は4日、新しい法案を閣議決定した。
    県内の学校は金曜日まで休校となる。
    労働組合は賃上げを求めて3日間のストに入りました。
    市長のヘイル氏は「橋は来月までに直す」と述べた。
    台風の影響で、空の便は120便が欠航しています。
  caption: |
    {ダルビー駅前で活動する消防隊員|記者会見するヘイル市長（左）|視察するヘイル市長（中央）}{＝4日午前、ダルビー|（5月4日、イダ撮影）|（資料写真）}。
  credit: |
    {写真：ルーメン通信|撮影：イダ・ボス|無断転載を禁じます。|本記事は投資助言ではありません。}
  promotion: |
    {この記事は有料会員限定です|続きを読むにはログインしてください|購読のお申し込みはこちら|詳しくはこちらをご覧ください}。
    【関連記事】*
  dependent: |
    {しかし、|また、|そして|さらに|だが、|一方、|例えば、|同様に、|そのため、|その後、|このため、|これにより、}*
    {彼は|彼女は|彼らは|これは|それは|この計画は|その発言は}住民を驚かせた。
  run-in: |
    {【ダルビー共同】|【ダルビー＝山田花子】|［ダルビー 4日 ルーメン］}
ko:
  report: |
    달비의 한 창고에서 월요일 불이 나 근로자 2명이 숨졌다.
    보건부에 따르면 사망자는 48명으로 늘었다.
    경찰은 용의자의 사진을 공개했다.
    정부는 4일 새 법안을 의결했다고 밝혔다.
    노조는 임금 인상을 요구하며 사흘간 파업에 들어갔다.
    지역 학교는 금요일까지 문을 닫는다.
  caption: |
    {소방관들이|헤일 시장(왼쪽)이|헤일 시장(오른쪽)이} 4일 달비역 앞에서 {작업을 하고|발언하고} 있다.
  credit: |
    {사진=루멘|사진 제공: 달비시|무단 전재 및 재배포 금지.|김하나 기자}
  promotion: |
    {뉴스레터를 구독하세요|로그인 후 기사를 계속 읽을 수 있습니다|자세한 내용은 여기를 클릭하세요}.
  dependent: |
    {그러나|하지만|또한|또|한편|그리고|이에 따라|예를 들어|그는|그녀는|이는} *
  run-in: |
    {(달비=루멘뉴스)|[달비=루멘]}
vi:
  after a caption: |
    {Ảnh: Ida Voss.|(Ảnh: Lumen)}
  caption: |
    {Lính cứu hỏa|Người dân} trước nhà ga Dalby {(Ảnh: Ida Voss)|- Ảnh: Lumen|(ảnh minh họa)}.
  credit: |
    {Ảnh: Ida Voss.|Nguồn: Lumen|Bản quyền thuộc về báo Dalby.}
  promotion: |
    {Xem thêm|Đọc thêm}: *
    Đăng nhập để đọc tiếp bài viết này.
  dependent: |
    {Nhưng|Và|Tuy nhiên,|Tuy vậy,|Vì vậy,|Vì thế,|Do đó,|Do vậy,|Chính vì thế,|Theo đó,|Cụ thể,|Ngoài ra,|Bên cạnh đó,|Trong đó,|Sau đó,|Trước đó,|Lúc này,|Khi đó,|Từ đó,|Mặt khác,|Đồng thời,|Còn|Như vậy,|Ví dụ,|Chẳng hạn,|Tương tự,} *
    {Đó|Đây|Điều này|Điều đó|Họ|Ông ấy|Việc này|Tôi} {cũng|} khiến người dân bất ngờ.
sv:
  report: |
    {Regeringen avgår idag|Priserna faller kraftigt|Strejken är över}{.|}
    En brand förstörde ett lager i Dalby på måndagen.
    Antalet döda har stigit till 48, uppger ministeriet.
    Polisen har publicerat en bild på den misstänkte.
    Skolorna i länet är stängda till fredag.
    Facket varslar om strejk för att få högre löner.
  caption: |
    Borgmästare Jon Hale ({till vänster|till höger}) under ett besök i Dalby.
    Brandmän utanför stationen i Dalby (arkivbild).
  credit: |
    {Foto: Ida Voss/TT|Källa: TT|Alla rättigheter förbehållna.}
    {Texten uppdateras|Artikeln fortsätter efter annonsen|Vi har sökt ministern för en kommentar}.
  promotion: |
    {Läs också|Läs mer}: *
    {Prenumerera på vårt nyhetsbrev|Logga in för att läsa vidare}.
    {Se|Hör|Läs} {hela intervjun|mer om detta} {i klippet ovan|i spelaren|här}.
  dependent: |
    {Men|Och} *
    {Han|Hon|Detta|Dessutom|Därför|Samtidigt} stängde två skolor i staden.
id:
  report: |
    Kebakaran menghanguskan sebuah gudang di Dalby pada Senin.
    Jumlah korban tewas naik menjadi 48 orang, kata kementerian.
    Polisi telah merilis foto tersangka.
    Sekolah di provinsi itu ditutup hingga Jumat.
    Serikat pekerja mogok untuk menuntut upah yang lebih tinggi.
  caption: |
    Wali Kota Jon Hale ({kiri|kanan|tengah}) saat berkunjung ke Dalby, Senin (4/5/2021).
  credit: |
    {Foto: Ida Voss|Sumber: Antara|Editor: Eva Lund|Hak cipta dilindungi.}
  promotion: |
    {Baca juga|Lihat juga}: *
    {Simak selengkapnya di sini|Klik untuk berlangganan}.
    {Saksikan|Simak|Tonton} {wawancara lengkapnya|berita selengkapnya} {dalam video di atas|di bawah ini}.
  dependent: |
    {Namun,|Tetapi|Selain itu,|Sementara itu,|Karena itu,|Misalnya,|Ia mengatakan|Dia menambahkan|Menurutnya,} *
  run-in: |
    {Jakarta (ANTARA) -|DALBY, KOMPAS -}
