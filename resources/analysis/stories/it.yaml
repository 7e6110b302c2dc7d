# The texts and labels are model-written, and their people, places and events are invented.
- language: it
  kind: outcome
  articles:
  - {hours: 0, title: "Speleologa bloccata nell'abisso Corvara", text: ["Una speleologa ferita è bloccata a 500 metri di profondità nell'abisso Corvara.", "Si è fratturata una gamba cadendo."]}
  - {hours: 66, title: "Fine dell'incubo", text: ["La barella con Marta Selvi è spuntata all'aperto alle tre di notte, tra gli applausi dei volontari.", "Nella caduta si era rotta una gamba."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: it
  kind: other negation
  articles:
  - {hours: 0, title: "Crolla il tetto di una scuola a Montefalce", text: ["Il tetto della scuola media di Montefalce è crollato nella notte, senza fare feriti."]}
  - {hours: 15, title: "Il sindaco: mai ricevuto segnalazioni", text: ["Il sindaco smentisce di essere stato avvertito delle infiltrazioni.", "Nel cedimento notturno nessuno si è fatto male."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: it
  kind: figure revised
  articles:
  - {hours: 0, title: "Colpo da 100mila euro in villa", text: ["I ladri hanno portato via gioielli per 100mila euro da villa Ardenghi.", "I proprietari erano in vacanza."]}
  - {hours: 52, title: "Villa Ardenghi, bottino milionario", text: ["Rientrata a casa e fatto l'inventario, la contessa ha denunciato un ammanco di due milioni."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: it
  kind: follow-up
  articles:
  - {hours: 0, title: "Tre operai morti in una cisterna", text: ["Tre operai sono morti asfissiati in una cisterna a Borgo Salice."]}
  - {hours: 45, title: "Sette indagati", text: ["Sale a sette il numero degli indagati per la strage di Borgo Salice.", "I funerali si terranno sabato."]}
  overtakes: []
  repeats: []
- language: it
  kind: denial
  articles:
  - {hours: 0, title: "Dolciaria Bellandi venduta agli stranieri", text: ["La Bellandi è stata ceduta al fondo Northgale, scrive il Corriere Padano.", "L'azienda produce torroni dal 1902."]}
  - {hours: 7, title: "La famiglia: nessuna vendita", text: ["La famiglia Bellandi smentisce la cessione a Northgale e assicura di possedere ancora tutte le quote."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: it
  kind: retold
  articles:
  - {hours: 0, title: "Tappa a Ferrandi", text: ["Luca Ferrandi ha vinto la tappa del Passo Lungo con due minuti di vantaggio."]}
  - {hours: 13, title: "Rivali lontani sul Passo Lungo", text: ["Nessuno ha resistito a Ferrandi, primo in vetta con 120 secondi sugli inseguitori.", "Domani si riposa."]}
  overtakes: []
  repeats: ["b0 a0"]
