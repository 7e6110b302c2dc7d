# The texts and labels are model-written, and their people, places and events are invented.
- language: fr
  kind: outcome
  articles:
  - {hours: 0, title: "Procès Vaubert : le verdict attendu vendredi", text: ["La cour d'assises doit se prononcer vendredi sur le sort de Rémi Vaubert, jugé pour le meurtre de son associé.", "L'accusé a toujours clamé son innocence."]}
  - {hours: 34, title: "Vingt ans pour Rémi Vaubert", text: ["L'ancien garagiste est resté de marbre en apprenant qu'il passerait vingt ans derrière les barreaux.", "Il n'a jamais cessé de se dire innocent."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: fr
  kind: other figure
  articles:
  - {hours: 0, title: "Carambolage sur la rocade de Brévannes : quatre morts", text: ["Quatre personnes ont été tuées dans un carambolage lundi près de Brévannes.", "Un épais brouillard recouvrait la chaussée."]}
  - {hours: 8, title: "Trente-deux véhicules impliqués", text: ["Au total, 32 véhicules se sont percutés lundi à Brévannes, selon le décompte de la gendarmerie.", "L'accident a coûté la vie à quatre personnes."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: fr
  kind: toll raised
  articles:
  - {hours: 0, title: "Séisme au Karestan : 60 morts", text: ["Un séisme a fait au moins 60 morts dans le nord du Karestan.", "L'épicentre se situe près de la ville de Tachkor."]}
  - {hours: 15, title: "Le bilan grimpe à 210 morts", text: ["Le bilan du séisme au Karestan s'est alourdi à 210 morts.", "Des tentes sont acheminées par avion."]}
  - {hours: 68, title: "À Tachkor, le cimetière déborde", text: ["Les fossoyeurs ont déjà mis en terre plus de 900 habitants écrasés dans leur sommeil."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "c0 a0", "c0 at", "c0 b0", "c0 bt"]
  repeats: []
- language: fr
  kind: other negation
  articles:
  - {hours: 0, title: "Des fromages Montclar rappelés", text: ["La laiterie Montclar rappelle 40 000 fromages contaminés par la listeria.", "Ils ont été vendus entre le 2 et le 9 mars."]}
  - {hours: 27, title: "Montclar dément avoir tardé", text: ["La direction de Montclar conteste formellement avoir attendu une semaine avant de prévenir les autorités.", "Ses yaourts ne sont pas concernés."]}
  overtakes: []
  repeats: []
- language: fr
  kind: denial
  articles:
  - {hours: 0, title: "Tirs au centre commercial des Aulnes", text: ["Un homme armé a ouvert le feu samedi dans le centre commercial des Aulnes, selon des témoins.", "Les clients ont été évacués."]}
  - {hours: 3, title: "Panique pour des ballons", text: ["Les détonations entendues aux Aulnes provenaient d'une arche de ballons qui a éclaté devant un magasin de jouets, indique la préfecture."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: fr
  kind: retold
  articles:
  - {hours: 0, title: "Le prix Delorme à Inès Carrel", text: ["Inès Carrel a remporté mardi le prix Delorme pour son roman Les Eaux basses.", "Elle l'a emporté par six voix contre quatre."]}
  - {hours: 12, title: "Les Eaux basses couronné", text: ["Les jurés du Delorme ont fini par sacrer Les Eaux basses, d'Inès Carrel.", "Six des dix votants l'ont choisie.", "L'éditeur lance un retirage de 150 000 exemplaires."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
- language: fr
  kind: ended
  articles:
  - {hours: 0, title: "Le port de Kervallec bloqué", text: ["Des pêcheurs en colère empêchent tout navire d'entrer à Kervallec ou d'en sortir.", "Ils dénoncent le prix du gazole.", "Tous les ferries sont annulés."]}
  - {hours: 77, title: "Retour à la normale à Kervallec", text: ["Les chalutiers ont repris le large à l'aube, laissant passer le premier ferry depuis lundi.", "Le mouvement était né de la cherté du carburant."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at", "bt a0", "bt a2", "bt at"]
  repeats: ["b1 a1"]
- language: fr
  kind: reversal
  articles:
  - {hours: 0, title: "La maternité de Saint-Orens-le-Haut va fermer", text: ["La maternité de Saint-Orens-le-Haut fermera le 1er juillet, a décidé l'agence de santé.", "Elle a enregistré 240 naissances l'an dernier."]}
  - {hours: 100, title: "La ministre désavoue l'agence", text: ["En visite dans la vallée, la ministre Claire Aubanel a été accueillie par des casseroles.", "On continuera d'accoucher ici pendant au moins cinq ans, a-t-elle tranché."]}
  overtakes: ["b1 a0", "b1 at", "bt a0", "bt at"]
  repeats: []
- language: fr
  kind: follow-up
  articles:
  - {hours: 0, title: "Un pompier meurt dans un feu de forêt", text: ["Un pompier de 43 ans est mort mercredi en luttant contre un incendie dans le massif des Orgues."]}
  - {hours: 30, title: "Un suspect de 19 ans en garde à vue", text: ["Un homme de 19 ans soupçonné d'avoir allumé le feu des Orgues a été interpellé."]}
  - {hours: 110, title: "Dernier adieu à l'adjudant Morel", text: ["Quelque 2 000 personnes ont assisté aux obsèques de l'adjudant Yann Morel.", "Le soldat du feu, 43 ans, avait péri mercredi dans le massif des Orgues."]}
  overtakes: []
  repeats: ["c1 a0"]
- language: fr
  kind: figure revised
  articles:
  - {hours: 0, title: "Solvane offre 28 euros par action Tercia", text: ["Le groupe Solvane propose 28 euros par action pour racheter son concurrent Tercia.", "L'opération créerait le numéro deux du verre."]}
  - {hours: 85, title: "Solvane remet au pot", text: ["Pour amadouer la famille fondatrice, le prétendant de Tercia met désormais 33 euros sur la table pour chaque titre."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: fr
  kind: reaction
  articles:
  - {hours: 0, title: "L'AS Valmeyre reléguée", text: ["L'AS Valmeyre est rétrogradée en deuxième division en raison de ses dettes.", "Le déficit atteint 18 millions d'euros."]}
  - {hours: 16, title: "« Une injustice », dit le maire", text: ["Le maire de Valmeyre refuse de croire à la fin du club et juge la sanction disproportionnée.", "Les comptes présentent un trou de 18 millions."]}
  overtakes: []
  repeats: ["b1 a1"]
- language: fr
  kind: toll lowered
  articles:
  - {hours: 0, title: "Bousculade au stade de Doumara : 25 morts", text: ["Vingt-cinq supporters sont morts dans une bousculade au stade de Doumara.", "Une seule porte était ouverte."]}
  - {hours: 20, title: "Doumara : huit familles en deuil", text: ["Des personnes évanouies avaient été comptées parmi les défunts, et la morgue de Doumara n'a finalement reçu que huit corps.", "Le championnat est suspendu."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: fr
  kind: detail
  articles:
  - {hours: 0, title: "Un navigateur porté disparu", text: ["Le skipper Loïc Tanvez est porté disparu depuis dimanche au large des îles Sorel."]}
  - {hours: 28, title: "Le voilier de Tanvez retrouvé vide", text: ["Un cargo a retrouvé le bateau de Loïc Tanvez, sans personne à bord.", "Deux avions poursuivent les recherches."]}
  overtakes: []
  repeats: []
- language: fr
  kind: outcome
  articles:
  - {hours: 0, title: "Deux humanitaires toujours otages", text: ["Deux humanitaires de l'ONG Horizon Puits sont retenus par un groupe armé dans la région de Tassara.", "Ils ont été enlevés le 4 février.", "Des négociations sont en cours."]}
  - {hours: 52, title: "Les deux otages libérés", text: ["Les deux humanitaires retenus dans la région de Tassara ont été libérés jeudi.", "Leur rapt remontait au 4 février."]}
  overtakes: ["b0 a0", "b0 a2", "b0 at", "bt a0", "bt a2", "bt at"]
  repeats: ["b1 a1"]
- language: fr
  kind: other figure
  articles:
  - {hours: 0, title: "Aérolis condamnée à 12 millions d'euros d'amende", text: ["La compagnie Aérolis a écopé d'une amende de 12 millions d'euros pour des billets jamais remboursés."]}
  - {hours: 45, title: "Les clients d'Aérolis réclament 30 millions", text: ["Une association de passagers demande, dans une procédure distincte, 30 millions d'euros de dommages à Aérolis.", "Elle dit représenter 70 000 voyageurs."]}
  overtakes: []
  repeats: []
- language: fr
  kind: reversal
  articles:
  - {hours: 0, title: "Un Berthelier découvert dans un grenier", text: ["Une toile inconnue du maître Auguste Berthelier a été découverte dans un grenier de Mirande-sur-Aire.", "Elle représente une scène de moisson."]}
  - {hours: 119, title: "Le trésor du grenier était un faux", text: ["Le laboratoire a décelé dans le tableau un pigment inventé quarante ans après la disparition de Berthelier."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: fr
  kind: other negation
  articles:
  - {hours: 0, title: "Panne géante à Lormeuil", text: ["Quelque 90 000 foyers sont privés d'électricité à Lormeuil depuis ce matin.", "Un transformateur a pris feu."]}
  - {hours: 4, title: "Pas de cyberattaque", text: ["Le gestionnaire du réseau exclut tout piratage à l'origine de la coupure de Lormeuil.", "Le courant n'est toujours pas revenu."]}
  overtakes: []
  repeats: []
- language: fr
  kind: figure revised
  articles:
  - {hours: 0, title: "La fusée Altaïs décollera mardi", text: ["Le premier vol de la fusée Altaïs aura lieu mardi.", "Elle emporte deux satellites météo."]}
  - {hours: 24, title: "Altaïs reportée à samedi", text: ["Le vol de la fusée Altaïs est repoussé à samedi en raison du vent."]}
  - {hours: 118, title: "Sans-faute pour Altaïs", text: ["Les deux passagers du nouveau lanceur tournent depuis ce samedi midi à 800 kilomètres au-dessus de nos têtes."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "c0 a0", "c0 at", "c0 b0", "c0 bt", "ct a0", "ct at", "ct b0", "ct bt"]
  repeats: []
- language: fr
  kind: rumour denied
  articles:
  - {hours: 0, title: "Huit morts dans un naufrage à Kervran", text: ["Huit personnes sont mortes dans le naufrage d'un chalutier au large de Kervran."]}
  - {hours: 26, title: "La préfecture dément un bilan de 30 morts", text: ["La préfecture a démenti que 30 personnes soient mortes dans le naufrage de Kervran."]}
  overtakes: []
  repeats: []
