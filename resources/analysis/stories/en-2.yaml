# The texts and labels are model-written, and their people, places and events are invented.
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Grain elevator explodes in Tamarack County", text: ["An explosion ripped through a grain elevator outside Belden on Wednesday, shattering windows a mile away.", "Six workers were taken to the hospital, but no one was killed, Sheriff Dana Kolb said.", "The facility is owned by Prairie Star Cooperative."]}
  - {hours: 21, title: "Two bodies found at Belden elevator", text: ["Crews clearing debris at the Prairie Star site came upon the remains of two contractors who had not signed in at the gate.", "Wednesday's blast broke glass as far as a mile off.", "Federal safety inspectors arrived Thursday."]}
  overtakes: ["b0 a1", "bt a1"]
  repeats: ["b1 a0"]
- language: en
  kind: retold
  articles:
  - {hours: 0, title: "Gunmen kill 14 in raid on Dankoro", text: ["DANKORO (Meridian Wire) - Gunmen on motorcycles killed 14 villagers and wounded nine in an overnight raid on Dankoro, a district official said on Monday.", "The attackers made off with hundreds of cattle."]}
  - {hours: 16, title: "Night of terror in farming village", text: ["More than a dozen people lost their lives when armed riders descended on Dankoro after dark.", "Herds numbering in the hundreds were driven away.", "Residents say soldiers took five hours to arrive."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Varga and Lindqvist neck and neck", text: ["Ostmark's presidential race remained undecided early on Monday, with Elena Varga and Per Lindqvist separated by less than a point.", "Turnout was 81%, the highest in three decades.", "Ballots from overseas have yet to be counted."]}
  - {hours: 32, title: "Ostmark gets its first woman president", text: ["Elena Varga will move into the Linden Palace in January, her rival having telephoned to wish her well once the last expatriate votes were tallied.", "Not for 30 years has so large a share of the electorate, 81%, gone to the polls."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Drone strike sets Hadrin refinery ablaze", text: ["A drone strike set fire to the Hadrin oil refinery early on Friday, the energy ministry said.", "Crude prices rose 3% on the news."]}
  - {hours: 13, title: "Zemar rejects blame for refinery attack", text: ["Zemar's foreign ministry said it had nothing to do with the attack on Hadrin and called suggestions to the contrary a fabrication.", "The plant caught fire when it was hit by an unmanned aircraft on Friday."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Lumora prices its shares at $18", text: ["Battery maker Lumora plans to sell shares at $18 each in its stock market debut, valuing it at $4bn.", "The company has never made a profit."]}
  - {hours: 96, title: "Cool reception forces Lumora to think smaller", text: ["Investors will be asked for just $12.50 apiece after a week of half-empty roadshow meetings, two people close to Lumora said.", "It has lost money every year since its founding."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Nightclub fire kills 27", text: ["Twenty-seven people died when fire swept through the Club Zenith nightspot in Port Amaro early on Sunday."]}
  - {hours: 25, title: "Forty still in hospital after club fire", text: ["Forty people remain in hospital after the Club Zenith fire, 11 of them in a critical condition."]}
  - {hours: 71, title: "Youngest Zenith victim was 16", text: ["The youngest person to die at Club Zenith was 16, a list released by the coroner shows.", "Sunday's blaze in Port Amaro took 27 lives."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "Jogger tells of abduction ordeal", text: ["A woman was bundled into a white van while jogging in Elmsworth Park and held for two days, police said.", "Carly Denholm, 29, turned up at a petrol station on Monday.", "Officers are looking for two men."]}
  - {hours: 101, title: "Denholm made it all up, say police", text: ["Hotel cameras show Carly Denholm spent the whole weekend alone at a seaside spa, and detectives say her captors never existed.", "The inquiry cost about £90,000."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at", "bt a0", "bt a2", "bt at"]
  repeats: []
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Footbridge collapses into River Senn", text: ["A footbridge collapsed into the River Senn during a regatta on Saturday, injuring 22 spectators.", "The structure was built in 1964."]}
  - {hours: 54, title: "Judge to lead bridge inquiry", text: ["A retired judge, Dame Ruth Okell, will lead an independent inquiry into the Senn collapse, the government announced.", "Fifteen bridges of the same design have been closed as a precaution.", "Twenty-two people watching the boat races were hurt when the span gave way on Saturday."]}
  overtakes: []
  repeats: ["b2 a0"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Paylo app down for millions", text: ["Millions of Paylo customers are unable to log in or make payments."]}
  - {hours: 7, title: "Paylo says sorry", text: ["Money is moving again at Paylo, which blamed an expired security certificate for six hours of chaos."]}
  overtakes: ["b0 a0", "b0 at"]
  repeats: []
- language: en
  kind: detail
  articles:
  - {hours: 0, title: "Paramedics to strike on Thursday", text: ["Paramedics across Westmarch will walk out for 24 hours on Thursday in a dispute over pay."]}
  - {hours: 30, title: "Routine operations called off", text: ["Westmarch hospitals have cancelled 1,100 routine operations ahead of the ambulance strike.", "Life-threatening calls will still be answered."]}
  overtakes: []
  repeats: []
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Judge halts Red Fork pipeline", text: ["All work on the Red Fork pipeline must stop, a district judge ruled on Monday.", "Ranchers argue that it threatens the aquifer they depend on.", "The 400-mile line is two-thirds built."]}
  - {hours: 78, title: "Diggers roll again at Red Fork", text: ["Welding crews were back on the route on Friday after three appellate judges sided with the developer.", "Opponents in the ranching community fear for their groundwater."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: toll lowered
  articles:
  - {hours: 0, title: "Five dead in Corley tornado", text: ["A tornado killed five people in the town of Corley on Tuesday evening, the governor said.", "About 200 homes were damaged."]}
  - {hours: 15, title: "Corley begins the clean-up", text: ["Chainsaws buzzed across Corley on Wednesday as neighbors helped one another clear fallen oaks.", "The coroner said three residents had died, and that the governor had been given bad information.", "Roughly 200 houses were hit."]}
  overtakes: ["b1 a0", "b1 at"]
  repeats: ["b2 a1"]
- language: en
  kind: reaction
  articles:
  - {hours: 0, title: "Study links sweetener to poor sleep", text: ["People who consume the sweetener lumitol every day sleep 25 minutes less on average, a Harwick University study has found.", "It followed 12,000 adults."]}
  - {hours: 28, title: "Ministers urged to act on lumitol", text: ["Campaigners want warning labels on drinks containing lumitol, saying shoppers can no longer be left in the dark.", "The food agency said it would read the paper carefully."]}
  overtakes: []
  repeats: []
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Whale stranded in Lorne estuary", text: ["Volunteers are battling to keep a young humpback alive on mudflats in the Lorne estuary.", "They hope to refloat it on the evening tide."]}
  - {hours: 12, title: "Sad end for Lorne humpback", text: ["Vets put the animal to sleep shortly after dusk, having concluded that its own weight had crushed its organs."]}
  - {hours: 60, title: "Whale had swallowed fishing net", text: ["A post-mortem on the Lorne humpback found 30kg of netting in its stomach.", "It was euthanised because of internal injuries caused by its bulk."]}
  overtakes: ["b0 a0", "b0 a1", "bt a0", "bt a1", "c0 a0", "c0 a1", "c1 a0", "c1 a1"]
  repeats: ["c1 b0"]
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Tessaro profit falls 18%", text: ["Annual profit at the fashion chain Tessaro fell 18% to €212m.", "A mild winter left coats unsold."]}
  - {hours: 6, title: "Tessaro shares slide 9%", text: ["Tessaro fell 9% on Thursday, cutting its market value to €3.1bn.", "The retailer was stuck with its outerwear because the winter was so warm."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Crash driver named locally", text: ["The man who died when a car hit a tree in Yarde Lane has been named locally as Owen Pryce, 23.", "The crash happened at about 2am on Sunday."]}
  - {hours: 26, title: "Yarde Lane victim had borrowed friend's car", text: ["It was Callum Reeve, 24, who was at the wheel and lost his life, police said, and not the vehicle's owner, who was at home in bed."]}
  overtakes: ["b0 a0"]
  repeats: []
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Marsh pulls out of world tour", text: ["Pop star Indigo Marsh has cancelled the remaining 19 dates of her world tour.", "Ticket holders will be refunded."]}
  - {hours: 18, title: "Marsh hospital photo is a fake", text: ["A picture that appears to show Indigo Marsh on a ventilator was generated by computer, her publicist said.", "Fans will get their money back for the scrapped shows."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Cholera kills 45 in Mbeza", text: ["A cholera outbreak has killed 45 people in Mbeza province, the health ministry said.", "Some 1,300 cases have been recorded.", "Floods contaminated wells last month."]}
  - {hours: 112, title: "Vaccines land in Mbeza", text: ["Half a million doses of oral cholera vaccine arrived in Mbeza on Saturday.", "The disease has sickened 2,900 people there and claimed 88 lives.", "It took hold after floodwater got into wells."]}
  overtakes: ["b1 a0", "b1 a1", "b1 at"]
  repeats: ["b2 a2"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Armed man holds staff in Kelby bank", text: ["An armed man is holding four employees inside a bank in central Kelby.", "Police have sealed off Corn Street and are urging people to stay away."]}
  - {hours: 10, title: "Kelby siege over", text: ["He came out at 9.15pm with his hands on his head, followed by the cashiers, shaken but unharmed.", "The cordon on Corn Street has since been taken down."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "b1 a1", "bt a1"]
  repeats: []
- language: en
  kind: retold
  articles:
  - {hours: 0, title: "Nurse cleared of theft", text: ["A jury has acquitted nurse Amara Quill of stealing from elderly patients.", "It deliberated for 90 minutes."]}
  - {hours: 14, title: "Quill walks free", text: ["Amara Quill is not a thief, jurors decided on Tuesday, throwing out claims that she took money from pensioners in her care.", "They needed only an hour and a half."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "President said to have fled Tovari", text: ["President Anselm Dako has fled Tovari aboard a private jet, opposition media reported on Sunday.", "Protests over fuel prices are in their third week."]}
  - {hours: 9, title: "Dako strolls through capital's market", text: ["Anselm Dako bought mangoes in front of live television cameras in the capital and told stallholders he had not been near an airport in a month.", "Demonstrations against the cost of petrol began more than a fortnight ago."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Sethi a doubt for final", text: ["Captain Arjun Sethi faces a late fitness test on his hamstring and may miss Saturday's final."]}
  - {hours: 44, title: "Boost for Kingfishers", text: ["Arjun Sethi came through a full session without discomfort and will lead the side out tomorrow, coach Bev Tolan confirmed.", "The match is a 52,000 sell-out."]}
  overtakes: ["b0 a0", "b0 at"]
  repeats: []
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Floods leave 20,000 homeless in Teral", text: ["Flooding has driven 20,000 people from their homes in the Teral delta.", "At least eight have drowned."]}
  - {hours: 41, title: "Neighbours send aid to Teral", text: ["Three planes carrying 60 tonnes of rice and 5,000 tents have landed in the Teral delta."]}
  - {hours: 93, title: "Teral farmers lose a year's crop", text: ["The floods destroyed 70,000 hectares of paddy, the agriculture ministry said.", "Eight people died and some 20,000 were displaced."]}
  overtakes: []
  repeats: ["c1 a0", "c1 a1"]
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Lottery jackpot stands at $410m", text: ["The StarBall jackpot stands at $410 million ahead of Saturday's drawing.", "No one has matched all six numbers since August."]}
  - {hours: 39, title: "StarBall jackpot climbs to $475m", text: ["Brisk ticket sales have pushed Saturday's StarBall jackpot to $475 million.", "The odds of winning are one in 280 million."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: detail
  articles:
  - {hours: 0, title: "Climbers missing on Mount Ketu", text: ["Two climbers are missing on Mount Ketu after failing to return to base camp on Monday.", "A storm has grounded helicopters."]}
  - {hours: 23, title: "Missing pair named", text: ["The mountaineers being sought on Ketu are Jonas Weil, 38, and Mirela Stan, 35, their expedition company said.", "A ground team found their tent at 6,200 metres but no sign of either.", "Aircraft still cannot fly because of the weather."]}
  overtakes: []
  repeats: ["b2 a1"]
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Nexara ousts founder", text: ["Priya Dalal is out as chief executive of Nexara, the software company she founded, after a boardroom vote.", "Finance chief Tom Ebbert is running the firm for now."]}
  - {hours: 35, title: "Nexara staff threaten to quit", text: ["More than 600 Nexara employees have signed a letter demanding Priya Dalal's return."]}
  - {hours: 98, title: "Dalal gets her job back", text: ["Four days after clearing her desk, Priya Dalal is in charge of Nexara once more, and the directors who moved against her have gone.", "She started the business in her kitchen 11 years ago."]}
  overtakes: ["c0 a0", "c0 a1", "c0 at", "ct a0", "ct a1", "ct at", "c0 bt", "ct bt"]
  repeats: []
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Migrant boat sinks, 18 dead", text: ["Eighteen people died when a migrant boat sank off Cape Lerna on Thursday.", "Fishermen rescued 52 others."]}
  - {hours: 22, title: "Lerna route has claimed 640 lives this year", text: ["The number of people who have died on the Lerna crossing since January has risen to 640, a refugee charity said after Thursday's wreck.", "Fifty-two survivors were picked up by fishing crews."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Truce holds in Sarn valley", text: ["The guns are silent in the Sarn valley, where a ceasefire is holding for a fifth day.", "The conflict began two years ago over water rights."]}
  - {hours: 57, title: "Shells fall on Sarn again", text: ["Artillery pounded both banks of the river from dawn on Sunday, with each army accusing the other of firing first.", "A quarrel over water set off the war two years ago."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: reaction
  articles:
  - {hours: 0, title: "Phones to be banned in Averly schools", text: ["Mobile phones will be banned in all Averly state schools from September."]}
  - {hours: 11, title: "Ban will not work, say heads", text: ["Head teachers dismissed the phone ban as unenforceable and said ministers had got their priorities wrong.", "A poll suggests 71% of parents support it."]}
  overtakes: []
  repeats: []
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Lost Amsel manuscript heads to auction", text: ["A handwritten symphony by Clara Amsel goes under the hammer on Thursday and is expected to fetch £300,000.", "It was found in a piano stool."]}
  - {hours: 73, title: "Amsel score makes £1.1m", text: ["A telephone bidder saw off four rivals to secure the 90 ink-blotted pages for £1.1m.", "They had lain unnoticed inside a piano stool."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: other negation
  articles:
  - {hours: 0, title: "Man charged over Pier Road stabbing", text: ["A 31-year-old man has been charged with wounding a doorman outside a bar in Pier Road, Saltby.", "The victim is in a stable condition."]}
  - {hours: 49, title: "Accused refused bail", text: ["Magistrates denied bail to Dean Forrow, 31, who did not enter a plea over the Saltby stabbing.", "Police say the attack was not linked to terrorism."]}
  overtakes: []
  repeats: []
- language: en
  kind: toll raised
  articles:
  - {hours: 0, title: "Three hurt as crane topples", text: ["Three people were injured when a crane toppled on to a road in Newhaven Quays."]}
  - {hours: 5, title: "Crane casualties reach 13", text: ["Thirteen people needed hospital treatment after the Newhaven Quays accident, ambulance chiefs said, many having made their own way there."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: retold
  articles:
  - {hours: 0, title: "Rail link delayed until 2034", text: ["The Eastvale rail link will not open until 2034, three years late, the transport department admitted.", "Its cost has doubled to £8bn."]}
  - {hours: 19, title: "Passengers face longer wait for Eastvale trains", text: ["Anyone hoping to ride the Eastvale line in 2031, as promised, must hang on for another three years.", "A project once priced at £4bn will now cost twice that."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: en
  kind: denial
  articles:
  - {hours: 0, title: "Ebola case at Garside hospital", text: ["A traveller is being treated for Ebola at Garside General, hospital sources said.", "He arrived on a flight on Tuesday with a high fever."]}
  - {hours: 20, title: "Garside patient has malaria", text: ["Two rounds of tests show the man in Garside's isolation unit has nothing more exotic than malaria.", "He was feverish when he landed on Tuesday."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: follow-up
  articles:
  - {hours: 0, title: "Heatwave breaks Calder record", text: ["Calder recorded its hottest day on Monday, with 41.2C measured at the airport."]}
  - {hours: 27, title: "Power demand hit new peak in heat", text: ["Air conditioners drove electricity use in Calder to an all-time high of 9.4 gigawatts on Monday, the grid operator said.", "The temperature did not drop below 28C overnight."]}
  overtakes: []
  repeats: []
- language: en
  kind: figure revised
  articles:
  - {hours: 0, title: "Wick Farm sets national heat record", text: ["Tuesday's 39.8C at Wick Farm is the highest temperature ever measured in the country, forecasters said.", "Rail services were slowed to protect the tracks."]}
  - {hours: 48, title: "Heat record lasts just two days", text: ["The mercury touched 40.6C in Dunholt on Thursday afternoon, higher than anywhere since readings began."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: outcome
  articles:
  - {hours: 0, title: "Police hunt hit-and-run driver", text: ["Police are trying to identify a driver who fled after knocking down a pensioner in Alder Way.", "The 81-year-old suffered a broken hip."]}
  - {hours: 42, title: "Estate agent hands himself in", text: ["Marcus Teale, 44, walked into Brackwell police station with his solicitor and admitted being behind the wheel in Alder Way.", "The victim, aged 81, fractured her hip."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: en
  kind: other figure
  articles:
  - {hours: 0, title: "Corvane recalls 90,000 cars", text: ["Corvane is recalling 90,000 hatchbacks because their brakes can fail.", "No injuries have been reported."]}
  - {hours: 62, title: "Brake fix to cost Corvane $55m", text: ["Only 4,000 of the recalled Corvanes have been repaired so far, the carmaker said, putting the total bill at $55m.", "It knows of nobody who has been hurt."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: en
  kind: reversal
  articles:
  - {hours: 0, title: "Grocers agree merger", text: ["Supermarket chains Hallam's and FreshWay are to merge, creating the country's largest grocer.", "Together they run 1,100 stores."]}
  - {hours: 117, title: "Hallam's walks away", text: ["Hallam's will go it alone after its accountants uncovered a £200m hole in its intended partner's books.", "FreshWay shares lost a third of their value."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: en
  kind: detail
  articles:
  - {hours: 0, title: "Roman villa unearthed at bypass site", text: ["Archaeologists have uncovered a Roman villa on the route of the Thorle bypass."]}
  - {hours: 50, title: "Villa had its own bathhouse", text: ["The Thorle villa turns out to have had 14 rooms and a heated bath, the dig's director said."]}
  - {hours: 100, title: "Crowds flock to Thorle dig", text: ["Some 3,000 people attended an open day at the excavation on Sunday.", "The Roman house came to light on land earmarked for the town's relief road."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: en
  kind: ended
  articles:
  - {hours: 0, title: "Curfew imposed in Belmara", text: ["A dusk-to-dawn curfew is in force in Belmara after two nights of rioting.", "The unrest followed a rise in bread prices."]}
  - {hours: 40, title: "Army denies firing on Belmara crowds", text: ["The army said its soldiers had not used live rounds in Belmara.", "Residents must still stay indoors after dark."]}
  - {hours: 108, title: "Belmara's cafes fill up again", text: ["For the first time in nearly a week, people in Belmara were free to stay out as late as they liked on Saturday."]}
  overtakes: ["c0 a0", "c0 at", "c0 b1"]
  repeats: ["b1 a0"]
- language: en
  kind: rumour denied
  articles:
  - {hours: 0, title: "Seven die in Orlec mine fire", text: ["A fire in the Orlec copper mine killed seven workers on Monday, the operator said."]}
  - {hours: 20, title: "Ministry rejects claim of 60 dead at Orlec", text: ["The mining ministry denied a union's claim that 60 workers were killed in the fire at the Orlec mine."]}
  overtakes: []
  repeats: []
- language: en
  kind: rumour denied
  articles:
  - {hours: 0, title: "Landslide buries Tamesi homes", text: ["At least 19 people died when a landslide buried homes in the village of Tamesi."]}
  - {hours: 9, title: "Governor calls Tamesi figure false", text: ["Posts saying that 200 people died in the Tamesi landslide are false, the governor said."]}
  overtakes: []
  repeats: []
- language: en
  kind: rumour denied
  articles:
  - {hours: 0, title: "Fourteen hurt as Belmar train derails", text: ["Fourteen people were injured when a commuter train derailed outside Belmar."]}
  - {hours: 30, title: "Hospital denies that 90 were injured at Belmar", text: ["The city hospital has denied that 90 people were injured when the train derailed at Belmar."]}
  overtakes: []
  repeats: []
