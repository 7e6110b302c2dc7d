# The texts and labels are model-written, and their people, places and events are invented.
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Four dead as ferry overturns off Maruvi", text: ["Four people drowned when a passenger ferry overturned off the island of Maruvi on Sunday, the coastguard said.", "The vessel had left Port Senna shortly before dawn.", "Survivors described a sudden wave striking from the side."]}
  - {hours: 27, title: "Maruvi mourns its 31 lost", text: ["Divers working through the night brought up body after body from the lower deck, and 31 coffins now line the school hall on Maruvi.", "The boat was sailing from Port Senna when it capsized on Sunday."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Nine killed in Harlow Gap coach crash", text: ["Nine people were killed when a coach left the road at Harlow Gap on Friday night.", "The passengers were returning from a choir festival."]}
  - {hours: 14, title: "Three teachers among coach dead", text: ["Three of those killed in the Harlow Gap coach crash taught at the same primary school, its head said on Saturday.", "The group had been on its way home from a festival for choirs.", "The school will stay shut on Monday."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Jury out in Pellam fraud trial", text: ["Jurors have begun weighing the case against Gordon Pellam, the financier accused of draining a dockers' pension fund.", "Prosecutors say £14m was moved offshore over six years.", "A verdict is not expected before next week."]}
  - {hours: 22, title: "Pellam walks free", text: ["Gordon Pellam left court a free man on Thursday, hugging his daughters on the steps after being cleared on every count.", "The Crown had alleged that he sent £14m abroad over a six-year period."]}
  overtakes: ["b0 a0", "b0 at", "b0 a2", "bt a0", "bt at", "bt a2"]
  repeats: ["b1 a1"]
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Norvale Steel to close Dunmere works", text: ["Norvale Steel will close its Dunmere works in June with the loss of 800 jobs."]}
  - {hours: 9, title: "Norvale denies ministers were kept in dark", text: ["Norvale Steel has denied that it failed to warn ministers before announcing the closure of its Dunmere works.", "Some 800 posts will go when the site shuts in June."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "Singer Lorna Tavish dies at 78", text: ["The folk singer Lorna Tavish has died at the age of 78, according to a post on her fan club's page.", "She was best known for the album Salt Harbour."]}
  - {hours: 4, title: "'I was in the garden,' says Tavish", text: ["Lorna Tavish rang a breakfast radio show on Tuesday to assure listeners that she is in excellent health and had spent the morning pruning roses."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Tram strike paralyses Keswold", text: ["No trams are running in Keswold after drivers began an indefinite walkout over rosters.", "The network carries 190,000 passengers a day."]}
  - {hours: 20, title: "Traders count cost of tram strike", text: ["Shopkeepers in central Keswold say takings have halved since the drivers stopped work.", "No talks are scheduled."]}
  - {hours: 75, title: "Keswold commuters back on board", text: ["The first service pulled out of Keswold's Mill Lane depot at 5am, hours after union and management shook hands on new shift patterns.", "About 190,000 people use the system daily."]}
  overtakes: ["c0 a0", "c0 at", "ct a0", "ct at", "c0 b1"]
  repeats: ["c1 a1"]
- language: en
  kind: retold
  articles:
  - {hours: 0, title: "Central bank lifts rate to 4.5%", text: ["The Bank of Estrava raised its key interest rate by half a point to 4.5% on Wednesday.", "It blamed stubborn food inflation."]}
  - {hours: 3, title: "Borrowing gets dearer in Estrava", text: ["Estravan policymakers have pushed the cost of borrowing up from 4%, opting for a 50 basis point move.", "Grocery prices that refuse to cool were given as the reason."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: en
  kind: toll lowered
  articles:
  - {hours: 0, title: "Market blast kills 40 in Qadira", text: ["An explosion tore through a market in Qadira on Monday, killing at least 40 people, local officials said.", "No group has said it was responsible.", "The market is the largest in the province."]}
  - {hours: 18, title: "Hospitals counted Qadira victims twice", text: ["Two hospitals entered many of the same names on their lists, and 23 people in all lost their lives in Qadira, the health ministry said.", "There has still been no claim of responsibility."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: reaction
  articles:
  - {hours: 0, title: "Council votes to shut Ashby Lido", text: ["Wrenford councillors voted on Monday to close the 90-year-old Ashby Lido.", "Repairs would have cost £3m."]}
  - {hours: 40, title: "Swimmers demand lido U-turn", text: ["Hundreds of swimmers in towels and goggles gathered outside Wrenford town hall to demand that the decision be reversed.", "\"This is not over,\" said organiser Petra Malin."]}
  overtakes: []
  repeats: []
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Okoru wins Lenby marathon", text: ["Daniel Okoru won the Lenby marathon on Sunday, outsprinting Tomas Virel in the last 200 metres.", "A record 28,000 runners took part.", "Heavy rain fell throughout."]}
  - {hours: 50, title: "Lenby title goes to Virel", text: ["Tomas Virel will receive the gold medal and the winner's cheque after officials found that the man ahead of him had worn banned shoes.", "Sunday's race drew its biggest ever field of 28,000."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Strong quake shakes Tolani coast", text: ["A magnitude 7.1 earthquake struck off the Tolani coast early on Saturday.", "Residents ran into the streets in the port of Ambe."]}
  - {hours: 5, title: "Tolani residents inspect their homes", text: ["People in Ambe spent Saturday morning checking walls and sweeping up glass.", "Seismologists, with more stations reporting, now put the tremor at 6.6."]}
  overtakes: ["b1 a0"]
  repeats: []
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Two die in Colber Street flat fire", text: ["Two people died in a fire at a block of flats in Colber Street, Marden, overnight.", "Thirty residents were led to safety."]}
  - {hours: 33, title: "Landlord held over Marden fire", text: ["A 58-year-old landlord has been arrested on suspicion of manslaughter over the Colber Street blaze.", "The overnight fire at the Marden block claimed two lives."]}
  - {hours: 96, title: "Fire fund passes £60,000", text: ["An appeal for families burnt out of their Marden homes has raised more than £60,000."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Search for boy, 8, on Carrow Moor", text: ["Police and volunteers are combing Carrow Moor for eight-year-old Eli Branning, who wandered from a campsite on Saturday.", "He was wearing a red anorak.", "Anyone who sees him is asked to call the police."]}
  - {hours: 16, title: "Eli home after night in sheep shed", text: ["Cold, hungry and asking for pancakes, Eli Branning was back in his mother's arms on Sunday after a farmer heard coughing in an outbuilding."]}
  overtakes: ["b0 a0", "b0 at", "b0 a2", "bt a0", "bt at", "bt a2"]
  repeats: []
- language: en
  kind: detail
  articles:
  - {hours: 0, title: "Cavers trapped by flood water", text: ["Five cavers are trapped underground at Gill Pot after heavy rain flooded the entrance passage."]}
  - {hours: 7, title: "Rescuers reach cavers by phone", text: ["Rescuers have made contact with the Gill Pot party through a cable lowered down a crack, and say they have food for two days.", "The five remain cut off by water in the entrance passage."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Landslide kills 12 in Upper Daran", text: ["At least 12 people were killed when a landslide buried homes in Upper Daran district.", "It followed a week of monsoon rain."]}
  - {hours: 12, title: "Daran landslide toll reaches 19", text: ["The death toll from the Upper Daran landslide has risen to 19, police said.", "The army has sent two excavators."]}
  - {hours: 45, title: "President visits stricken Daran", text: ["President Ila Morad toured Upper Daran on Thursday and promised new homes on safer ground.", "The slide, which killed 34 villagers, came after seven days of monsoon downpours."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "c1 a0", "c1 at", "c1 b0", "c1 bt"]
  repeats: []
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Brightwell buys Oxmoor for $2.1bn", text: ["Drugmaker Brightwell has agreed to buy Oxmoor Labs for $2.1bn.", "The deal gives it a promising asthma treatment."]}
  - {hours: 26, title: "Oxmoor founder in line for $340m", text: ["Brightwell's purchase of Oxmoor Labs will be worth $340m to the company's founder, Anita Rosk, filings show."]}
  overtakes: []
  repeats: []
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Lightning blamed for abbey fire", text: ["A lightning strike started the fire that destroyed the roof of Selwick Abbey, the fire service believes.", "The building dates from 1240.", "Nobody was hurt."]}
  - {hours: 70, title: "Roofer's blowtorch set Selwick alight", text: ["Investigators have traced the Selwick disaster to a blowtorch left smouldering against a beam by a contractor.", "There were no injuries.", "Rebuilding could take five years."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a2"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Halcyon probe nears comet", text: ["Engineers face an anxious wait as the Halcyon probe prepares to attempt a landing on comet Brisa on Wednesday.", "The craft was launched nine years ago."]}
  - {hours: 38, title: "Halcyon sends first picture from the surface", text: ["Cheers filled the control room as a grainy image of Halcyon's own foot, planted in grey dust, appeared on the screens.", "Its batteries should last 60 hours."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Freight train derails at Tollerby", text: ["A freight train derailed at Tollerby on Tuesday, blocking the main line north.", "Eleven wagons came off the track.", "The driver was treated for shock."]}
  - {hours: 6, title: "No toxic cargo on derailed train", text: ["Rumours that the Tollerby train was carrying chlorine are false, the operator said, adding that the wagons held gravel.", "The line north is still blocked."]}
  overtakes: []
  repeats: []
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "Rebels seize Karsa airport", text: ["Rebel fighters have taken control of Karsa airport, their spokesman said on Friday.", "Fighting in the region resumed in March."]}
  - {hours: 11, title: "Army shows reporters round Karsa terminal", text: ["Journalists flown to Karsa found government troops lounging on the runway and staff who said no insurgent had come within 20 kilometres.", "The region has seen renewed combat since March."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Hackers take data of 200,000 Telmira customers", text: ["Personal details of about 200,000 customers were stolen in a cyber attack, the mobile operator Telmira said.", "Names and addresses were among the data taken."]}
  - {hours: 90, title: "Telmira breach far wider than admitted", text: ["Every one of Telmira's 3.4 million subscribers will get a letter warning that criminals hold their records.", "The regulator has opened an inquiry."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: retold
  articles:
  - {hours: 0, title: "Twelve dead in Vessa mine blast", text: ["Twelve miners were killed in a methane explosion at the Vessa colliery on Thursday.", "The blast happened 600 metres below ground."]}
  - {hours: 10, title: "A dozen men who never came up", text: ["A dozen families in Vessa are grieving after gas ignited in the town's coal pit.", "The mine employs 1,400 people.", "The men were working at a depth of 600 metres."]}
  overtakes: []
  repeats: ["b0 a0", "b2 a1"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Senate to vote on rent cap", text: ["The Senate will vote on Tuesday on a bill capping annual rent increases at 3%.", "The result is too close to call.", "The lower house approved the measure in May."]}
  - {hours: 29, title: "Senate rejects rent cap", text: ["The Senate voted down the rent cap bill by 41 to 38 on Tuesday night."]}
  - {hours: 48, title: "Tenants vow to fight on", text: ["Tenants' unions called a national march for Saturday in protest at the defeat of the rent bill.", "Senators threw it out on Tuesday by a margin of three."]}
  overtakes: ["b0 a0", "b0 a1", "b0 at", "bt a0", "bt a1", "bt at", "c0 a0", "c0 a1", "c0 at", "c1 a0", "c1 a1", "c1 at"]
  repeats: ["c1 b0"]
- language: en
  kind: reaction
  articles:
  - {hours: 0, title: "Rovers sack Medlock", text: ["Hexley Rovers have sacked manager Craig Medlock after six straight defeats.", "The club are 19th in the table."]}
  - {hours: 21, title: "Captain calls sacking a mistake", text: ["The Hexley board got it badly wrong, captain Joel Asante said, insisting the players and not the coach were to blame."]}
  - {hours: 60, title: "Medlock: I have no regrets", text: ["Craig Medlock says he would not change a thing about his two years in charge.", "He was dismissed after Rovers lost half a dozen games in a row."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Boil your water, Fenwick told", text: ["Some 45,000 homes in Fenwick must boil their tap water after E. coli was detected at a reservoir.", "Bottled supplies are being handed out at the leisure centre."]}
  - {hours: 100, title: "All clear in Fenwick", text: ["People in Fenwick can drink straight from the tap again following three days of clean samples.", "Each household will receive £40 in compensation."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Cyclone Neva kills 17", text: ["Cyclone Neva has killed 17 people in the Solane islands, the disaster agency said.", "Winds reached 210 km/h."]}
  - {hours: 30, title: "Neva revives memories of 1998", text: ["For older Solane islanders the storm brought back the cyclone of 1998, in which 260 people were killed.", "Officials credit new shelters for keeping this week's toll to 17."]}
  overtakes: []
  repeats: []
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Airline to charge for cabin bags", text: ["Skyferry will charge £12 for every cabin bag from March, the airline announced."]}
  - {hours: 55, title: "Skyferry bows to passenger fury", text: ["Hand luggage will stay free on Skyferry after all, its chief executive said, admitting that he had misread the public mood.", "A petition had attracted 300,000 names."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Cyclist critical after lorry collision", text: ["A cyclist is fighting for her life after a collision with a lorry in Dray Road, Stanmoor.", "The 34-year-old was hit at about 8am on Monday.", "The lorry driver stopped at the scene."]}
  - {hours: 52, title: "Tributes to 'radiant' Stanmoor nurse", text: ["The family of Hana Whitlow, the nurse knocked off her bike in Dray Road, say her organs have saved three people since she slipped away on Tuesday night.", "Police want to hear from anyone with dashcam footage."]}
  overtakes: ["b0 a0", "b0 at"]
  repeats: []
- language: en
  kind: detail
  articles:
  - {hours: 0, title: "Election set for 14 May", text: ["Prime Minister Oda Renner has called a general election for 14 May.", "Her coalition lost its majority last month."]}
  - {hours: 24, title: "Parties have until 2 April to name candidates", text: ["Nominations for the general election will close on 2 April, the electoral commission said.", "Postal ballots go out on 28 April.", "Voters go to the polls on 14 May."]}
  overtakes: []
  repeats: ["b2 a0"]
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Museum to reopen on 3 June", text: ["The Aldous Museum will reopen on 3 June after a four-year refurbishment.", "The work has added two galleries."]}
  - {hours: 110, title: "Burst pipe sets back Aldous Museum", text: ["Visitors will have to wait until October to see inside the Aldous Museum after a burst pipe ruined new flooring.", "No works of art were damaged."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Helicopter crash kills three", text: ["Three people died when a sightseeing helicopter came down near Lake Orrin on Saturday.", "The cause is not yet known."]}
  - {hours: 47, title: "Orrin wreckage recovered", text: ["Salvage crews have lifted the wreck of the Lake Orrin helicopter and taken it to a hangar for examination.", "Investigators have yet to establish why it fell."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "Ferraz agrees move to Valdoro Athletic", text: ["Striker Nuno Ferraz has agreed to join Valdoro Athletic for €60m, the Daily Whistle reports.", "He scored 27 goals last season."]}
  - {hours: 8, title: "Agent denies Ferraz deal", text: ["Nuno Ferraz has not agreed to join Valdoro Athletic and there has been no offer, his agent said.", "The forward, who netted 27 times last term, is under contract for three more years."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: toll lowered
  articles:
  - {hours: 0, title: "Wildfire razes Pinecrest", text: ["A wildfire swept through the mountain town of Pinecrest on Sunday, destroying its school and main street.", "About 120 people are unaccounted for, the sheriff said."]}
  - {hours: 44, title: "Pinecrest list shrinks to six names", text: ["As phone service returned and evacuees checked in with relatives, deputies were left with just six Pinecrest residents still to trace.", "The school and main street were lost in Sunday's fire."]}
  overtakes: ["b0 a1", "bt a1"]
  repeats: ["b1 a0"]
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Minister Hale quits", text: ["Transport minister Verity Hale resigned on Monday, citing her health."]}
  - {hours: 19, title: "Hale will not leave parliament", text: ["Verity Hale is not giving up her seat and has no plans to change party, her office said a day after she left the cabinet."]}
  overtakes: []
  repeats: []
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Gardener held over gallery theft", text: ["Police believe a 41-year-old gardener, Milo Stroud, stole the Verhane portrait from the Lowell Gallery and are holding him in custody.", "The painting is valued at £2m."]}
  - {hours: 36, title: "Police apologise to Milo Stroud", text: ["Milo Stroud was 200 miles away at his sister's wedding on the night in question, detectives conceded as they sent him home with an apology.", "The £2m picture is still missing."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Measles cases hit 64 in Brayfield", text: ["Sixty-four people have caught measles in Brayfield since the start of the month.", "Most are children under ten."]}
  - {hours: 28, title: "Queues at Brayfield jab clinics", text: ["The number of people vaccinated at Brayfield's emergency measles clinics has risen to 2,300.", "The outbreak has infected 64 this month."]}
  - {hours: 50, title: "Five in hospital with measles", text: ["Five of Brayfield's measles patients are being treated in hospital, none in intensive care."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Tanker stuck fast in Merrin Strait", text: ["Tugs are struggling to shift a 250-metre tanker that ran aground in the Merrin Strait.", "No oil has leaked.", "The ship is registered in Calvera."]}
  - {hours: 61, title: "Spring tide does the trick", text: ["Horns sounded along the Merrin shore at dawn as the giant vessel slid off the sandbank and made for port under her own power.", "There was no spill."]}
  overtakes: ["b0 a0", "b0 at"]
  repeats: ["b1 a1"]
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Baker jailed for poisoning rival's dough", text: ["A baker who tipped laxatives into a rival's flour has been jailed for three years.", "Simon Garrick, 52, was caught on camera."]}
  - {hours: 72, title: "Garrick to appeal", text: ["Lawyers for Simon Garrick say they will ask a higher court to cut his sentence to 18 months.", "He maintains that he meant no harm."]}
  overtakes: []
  repeats: []
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Snow closes Aldern Pass", text: ["The Aldern Pass is closed in both directions after a metre of snow fell overnight.", "Drivers face a 90-mile detour."]}
  - {hours: 31, title: "Aldern Pass reopens", text: ["The Aldern Pass reopened to all traffic at noon on Wednesday.", "A metre of snow had fallen on Monday night."]}
  overtakes: ["b0 a0", "b0 a1", "b0 at", "bt a0", "bt a1", "bt at"]
  repeats: []
