# The texts and labels are model-written, and their people, places and events are invented.
- language: tr
  kind: toll raised
  articles:
  - {hours: 0, title: "Otel yangınında 6 ölü", text: ["Karlıtepe'deki bir otelde çıkan yangında 6 kişi hayatını kaybetti.", "Alevler mutfakta başladı."]}
  - {hours: 16, title: "Karlıtepe'de acı büyüyor", text: ["Üst katlara ulaşan ekiplerin bulduklarıyla birlikte morga kaldırılan cenaze sayısı 21 oldu.", "Yangının çıkış noktası mutfaktı."]}
  overtakes: ["b0 a0", "b0 at", "bt a0"]
  repeats: ["b1 a1"]
- language: tr
  kind: other figure
  articles:
  - {hours: 0, title: "Selde 4 kişi öldü", text: ["Derebük ilçesindeki selde 4 kişi öldü."]}
  - {hours: 32, title: "Gözaltı sayısı 9'a yükseldi", text: ["Derebük'te dere yatağına yapılan binalarla ilgili gözaltı sayısı 9'a yükseldi.", "Taşkın dört can almıştı."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: tr
  kind: denial
  articles:
  - {hours: 0, title: "Teknik direktör Erkal istifa etti", text: ["Yalıspor teknik direktörü Cem Erkal'ın istifa ettiği öğrenildi.", "Takım beş maçtır kazanamıyor."]}
  - {hours: 12, title: "Erkal: Görevimin başındayım", text: ["Sabah antrenmanını yöneten Erkal, hiçbir yere gitmediğini ve haberlere güldüğünü söyledi."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: tr
  kind: other negation
  articles:
  - {hours: 0, title: "Ekmeğe zam", text: ["Akçaova'da ekmeğin fiyatı 15 liraya çıktı."]}
  - {hours: 25, title: "Gramaj düşmeyecek", text: ["Fırıncılar odası, ekmeğin küçültüleceği iddiasını yalanladı.", "Bir ekmek artık 15 liradan satılıyor."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: tr
  kind: outcome
  articles:
  - {hours: 0, title: "Tutuklu gazeteci yarın hâkim karşısında", text: ["Sekiz aydır cezaevinde bulunan gazeteci Derya Sungur yarın ilk duruşmasına çıkacak."]}
  - {hours: 31, title: "Sungur kızına kavuştu", text: ["Mahkemenin beraat kararının ardından Sungur, akşamı evinde ailesiyle geçirdi."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: tr
  kind: detail
  articles:
  - {hours: 0, title: "Kazıda 900 sikke bulundu", text: ["Taşören höyüğünde 900 gümüş sikke gün yüzüne çıkarıldı."]}
  - {hours: 70, title: "Sikkelerin 40'ı çok nadir", text: ["Taşören'de bulunan sikkelerden 40'ının daha önce bilinmeyen bir krala ait olduğu belirlendi."]}
  overtakes: []
  repeats: []
