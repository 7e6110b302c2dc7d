# The texts and labels are model-written, and their people, places and events are invented.
- language: pt
  kind: toll raised
  articles:
  - {hours: 0, title: "Barragem rompe e mata cinco em Serra Clara", text: ["O rompimento de uma barragem matou cinco pessoas em Serra Clara nesta terça-feira.", "A estrutura pertence à mineradora Ferrovale."]}
  - {hours: 40, title: "Serra Clara já chora 22 moradores", text: ["Com ajuda de cães, os bombeiros já retiraram 22 corpos da lama.", "A Ferrovale é a dona do reservatório."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: pt
  kind: other figure
  articles:
  - {hours: 0, title: "Queda de avião deixa seis mortos", text: ["Seis pessoas morreram na queda de um bimotor em Itaporé."]}
  - {hours: 17, title: "Quatro vítimas eram da mesma família", text: ["Quatro dos mortos em Itaporé eram parentes e viajavam para um casamento.", "O acidente com o bimotor fez seis vítimas fatais."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: pt
  kind: ended
  articles:
  - {hours: 0, title: "Lixo acumula-se em Vila Marim", text: ["Os cantoneiros de Vila Marim estão em greve por tempo indeterminado.", "Exigem um subsídio de risco."]}
  - {hours: 80, title: "Camiões voltam à rua", text: ["A recolha recomeçou esta madrugada, depois de a câmara aceitar pagar mais 90 euros por mês a cada trabalhador."]}
  overtakes: ["b0 a0", "b0 a1", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: pt
  kind: other negation
  articles:
  - {hours: 0, title: "Lojas Tamoio pedem recuperação judicial", text: ["A rede Tamoio pediu recuperação judicial com dívidas de 2 bilhões de reais."]}
  - {hours: 26, title: "Tamoio nega atraso de salários", text: ["A varejista Tamoio desmentiu que tenha deixado de pagar seus funcionários.", "As ações caíram 40%."]}
  overtakes: []
  repeats: []
- language: pt
  kind: reversal
  articles:
  - {hours: 0, title: "Unidos do Cajueiro é a campeã", text: ["A Unidos do Cajueiro venceu o carnaval de Porto Belmiro.", "Doze escolas desfilaram."]}
  - {hours: 30, title: "Taça muda de mãos", text: ["Um erro na soma das notas de bateria foi descoberto, e o troféu irá para a quadra da Império da Lagoa."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: pt
  kind: retold
  articles:
  - {hours: 0, title: "Ministro Abrantes demite-se", text: ["O ministro da Saúde, Rui Abrantes, apresentou a demissão.", "Estava no cargo há 18 meses."]}
  - {hours: 9, title: "Saúde fica sem titular", text: ["Rui Abrantes bateu com a porta e já não tutela a Saúde.", "Aguentou ano e meio na pasta."]}
  overtakes: []
  repeats: ["b0 a0", "b1 a1"]
