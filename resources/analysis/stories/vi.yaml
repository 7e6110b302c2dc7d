# The texts and labels are model-written, and their people, places and events are invented.
- language: vi
  kind: ended
  articles:
  - {hours: 0, title: "Tàu cá cùng 9 ngư dân mất liên lạc", text: ["Chín ngư dân xã Hải Vân Đông đang mất tích cùng tàu cá của họ.", "Con tàu rời bến hôm thứ Hai."]}
  - {hours: 56, title: "Vỡ òa ngày trở về", text: ["Cả chín người đã đặt chân lên bờ khỏe mạnh sau khi được một tàu hàng vớt lên.", "Họ ra khơi từ thứ Hai."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: ["b1 a1"]
- language: vi
  kind: other figure
  articles:
  - {hours: 0, title: "Cháy nhà trọ, 8 người chết", text: ["Vụ cháy nhà trọ ở phường Tân Lộc Hạ khiến 8 người tử vong."]}
  - {hours: 17, title: "Ba nạn nhân là sinh viên", text: ["Ba người thiệt mạng ở Tân Lộc Hạ là sinh viên năm nhất.", "Hỏa hoạn đã cướp đi tám sinh mạng."]}
  overtakes: []
  repeats: ["b1 a0"]
- language: vi
  kind: figure revised
  articles:
  - {hours: 0, title: "60 người ngộ độc sau khi ăn bánh mì", text: ["Có 60 người nhập viện sau khi ăn bánh mì của tiệm Cô Sáu Lành.", "Tiệm đã bị đình chỉ."]}
  - {hours: 39, title: "Số ca ngộ độc tăng lên 310", text: ["Các bệnh viện đã tiếp nhận tổng cộng 310 khách của tiệm Cô Sáu Lành."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: vi
  kind: other negation
  articles:
  - {hours: 0, title: "Chủ tịch Địa ốc An Phong bị bắt", text: ["Ông Lê Đình Khoát, chủ tịch Địa ốc An Phong, bị bắt vì cáo buộc lừa đảo."]}
  - {hours: 22, title: "Ngân hàng Sao Việt Nam Á bác tin liên quan", text: ["Ngân hàng này phủ nhận việc từng cho ông Khoát vay tiền."]}
  overtakes: []
  repeats: []
- language: vi
  kind: reversal
  articles:
  - {hours: 0, title: "Sẽ chặt hàng cây cổ thụ phố Bến Lụa", text: ["Thành phố quyết định đốn 120 cây cổ thụ trên phố Bến Lụa để mở đường."]}
  - {hours: 92, title: "Bến Lụa giữ được bóng mát", text: ["Trước phản ứng của người dân, tuyến đường sẽ được nắn sang hướng khác và không gốc nào bị đụng tới."]}
  overtakes: ["b0 a0", "b0 at", "bt a0", "bt at"]
  repeats: []
- language: vi
  kind: detail
  articles:
  - {hours: 0, title: "Đèo Mây Bạc tê liệt vì sạt lở", text: ["Đèo Mây Bạc bị chia cắt do đất đá sạt xuống mặt đường."]}
  - {hours: 13, title: "Huy động 12 máy xúc", text: ["Mười hai máy xúc đã được điều đến hiện trường.", "Xe cộ vẫn chưa thể qua đèo vì sạt lở."]}
  overtakes: []
  repeats: ["b1 a0"]
