# The texts and labels are model-written, and their people, places and events are invented.
- language: pl
  kind: outcome
  articles:
  - {hours: 0, title: "Ustawa czeka na decyzję prezydenta", text: ["Nie wiadomo, czy prezydent Borecki podpisze ustawę o wiatrakach.", "Parlament uchwalił ją w marcu."]}
  - {hours: 50, title: "Jest weto", text: ["Borecki odesłał przepisy posłom, uznając, że turbiny stanęłyby zbyt blisko domów.", "Izba przyjęła je w marcu."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: pl
  kind: other figure
  articles:
  - {hours: 0, title: "Pożar hospicjum, cztery ofiary", text: ["Cztery osoby zginęły w pożarze hospicjum w Lubrzycach."]}
  - {hours: 12, title: "Pielęgniarka wyniosła dziewięć osób", text: ["Dziewięciu pacjentów z Lubrzyc zawdzięcza życie dyżurnej pielęgniarce.", "Ogień zabił czworo ludzi."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: pl
  kind: denial
  articles:
  - {hours: 0, title: "Puma grasuje pod Żarnowem Dolnym", text: ["Po polach pod Żarnowem Dolnym krąży puma, ostrzega gmina.", "Zwierzę nagrał rolnik."]}
  - {hours: 33, title: "Drapieżnik ma na imię Mruczek", text: ["Eksperci z zoo obejrzeli film i rozpoznali na nim wyjątkowo dorodnego kota sołtysa."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: pl
  kind: reaction
  articles:
  - {hours: 0, title: "Kopalnia Jadwiga do zamknięcia", text: ["Kopalnia Jadwiga zakończy wydobycie w grudniu.", "Pracuje w niej 1800 osób."]}
  - {hours: 22, title: "Związki: nie ma zgody", text: ["Związkowcy odrzucają decyzję zarządu i żądają jej cofnięcia."]}
  overtakes: []
  repeats: []
- language: pl
  kind: toll lowered
  articles:
  - {hours: 0, title: "Katastrofa autokaru, 12 zabitych", text: ["Dwanaście osób zginęło w wypadku autokaru pod Wierzbnem.", "Pojazd wiózł pielgrzymów."]}
  - {hours: 8, title: "Nowy bilans: dziewięć ofiar", text: ["Prokuratura podała, że pod Wierzbnem zginęło dziewięć osób.", "Kierowca był trzeźwy."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: pl
  kind: ended
  articles:
  - {hours: 0, title: "Sinice w Jantarowie", text: ["W Jantarowie obowiązuje zakaz kąpieli z powodu sinic."]}
  - {hours: 24, title: "Hotelarze liczą straty", text: ["Co piąty gość odwołał pobyt w Jantarowie."]}
  - {hours: 70, title: "Biała flaga na plaży", text: ["Wiatr rozgonił zielony kożuch i ratownicy znów wpuszczają wczasowiczów do morza."]}
  overtakes: ["c0 a0", "c0 at", "ct a0"]
  repeats: []
