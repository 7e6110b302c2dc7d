# The texts and labels are model-written, and their people, places and events are invented.
- language: zh
  kind: toll raised
  articles:
  - {hours: 0, title: "青岚县山体滑坡致4人死亡", text: ["青岚县周二发生山体滑坡，造成4人死亡。", "当地此前连降三天暴雨。"]}
  - {hours: 43, title: "青岚搜救结束，19人遇难", text: ["随着最后一处泥石被清开，救援队共找到19具遗体。", "事发前，大雨已持续三日。"]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: zh
  kind: other negation
  articles:
  - {hours: 0, title: "星澜汽车裁员两千人", text: ["星澜汽车宣布裁减两千名员工。"]}
  - {hours: 21, title: "星澜否认破产传闻", text: ["星澜汽车发表声明称，公司申请破产的消息纯属谣言。", "该公司此前表示将削减2000个岗位。"]}
  overtakes: []
  repeats: ["b1 a0"]
- language: zh
  kind: ended
  articles:
  - {hours: 0, title: "台风逼近，海澄市停课停运", text: ["受台风影响，海澄市所有学校停课，地铁全线停运。", "这是今年第九号台风。"]}
  - {hours: 49, title: "海澄恢复往日节奏", text: ["今天一早，孩子们背着书包回到教室，各条轨道线路也照常发车。"]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: zh
  kind: other figure
  articles:
  - {hours: 0, title: "柳湾一餐馆燃气爆炸，7人死亡", text: ["柳湾区一家餐馆发生燃气爆炸，7人死亡。"]}
  - {hours: 60, title: "全区排查出隐患312处", text: ["爆炸发生后，柳湾区检查了1800家餐馆，发现隐患312处。"]}
  overtakes: []
  repeats: []
- language: zh
  kind: denial
  articles:
  - {hours: 0, title: "云栖动物园老虎出逃", text: ["网传视频显示，云栖动物园一只老虎跑上了街头。", "该视频转发量超过十万。"]}
  - {hours: 7, title: "警方：画面系电脑合成", text: ["园方清点后表示，六只猛兽一直都在笼舍内，制作短片的男子已被传唤。"]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: zh
  kind: outcome
  articles:
  - {hours: 0, title: "围棋决胜局明日打响", text: ["沈知远与朴道润战成二比二，天衡杯冠军归属仍是悬念。"]}
  - {hours: 28, title: "沈知远捧杯", text: ["鏖战七小时后，十九岁的沈知远以半目优势笑到最后。"]}
  - {hours: 55, title: "家乡迎接新科冠军", text: ["数百名棋迷到车站迎接他。", "沈知远在七小时的对局中以半目险胜。"]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at", "c1 a0", "c1 at", "ct a0", "ct at"]
  repeats: ["c1 b0"]
