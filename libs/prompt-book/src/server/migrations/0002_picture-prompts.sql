-- Staff may have added categories by now, so these take the next free ids.
WITH parent AS (
  INSERT INTO prompt_book.categories (name) VALUES ('{"th": "รูปภาพและวิดีโอ", "en": "Pictures and video"}') RETURNING id
), shop AS (
  INSERT INTO prompt_book.categories (parent_id, name)
  SELECT id, '{"th": "รูปสำหรับร้านค้า", "en": "For your shop"}' FROM parent RETURNING id
), sharing AS (
  INSERT INTO prompt_book.categories (parent_id, name)
  SELECT id, '{"th": "รูปไว้แชร์", "en": "To share"}' FROM parent RETURNING id
)
INSERT INTO prompt_book.library (category_id, tool, created_at, name, description, detail) VALUES
  ((SELECT id FROM shop), 'picture', now(),
   '{"th": "รูปเมนูอาหาร", "en": "A dish for the menu"}',
   '{"th": "รูปอาหารน่ากิน สำหรับเมนูหรือโพสต์", "en": "An appetising picture for a menu or a post"}',
   '{"th": "ภาพถ่าย [ชื่ออาหาร] ในจานเซรามิกบนโต๊ะไม้ มองเฉียงจากด้านบน แสงนุ่มจากหน้าต่าง มีไอร้อนบาง ๆ ฉากหลังเบลอ", "en": "A photograph of [dish] on a ceramic plate on a wooden table, seen from a high angle, soft window light, a little steam, blurred background"}'),
  ((SELECT id FROM shop), 'picture', now(),
   '{"th": "พื้นหลังป้ายโปรโมชัน", "en": "A background for a promotion"}',
   '{"th": "เว้นที่ตรงกลางไว้ใส่ข้อความเอง", "en": "Leaves the middle free for your own words"}',
   '{"th": "พื้นหลังป้ายเทศกาล [เทศกาล] โทนสี [สี] มีของตกแต่งอยู่รอบขอบ ตรงกลางเป็นพื้นเรียบว่าง ภาพวาดแบบแบน สะอาดตา", "en": "A banner background for [festival] in shades of [colour], with decorations around the edges and a plain empty middle, clean flat illustration"}'),
  ((SELECT id FROM shop), 'background', now(),
   '{"th": "สินค้าในสตูดิโอ", "en": "A product in a studio"}',
   '{"th": "แนบรูปสินค้า ได้ฉากแบบมืออาชีพ", "en": "Attach a product photo, get a professional backdrop"}',
   '{"th": "แท่นหินอ่อนหน้าผนังเรียบสี [สี] แสงสตูดิโอนุ่มจากด้านซ้าย มีเงาใบไม้จาง ๆ บนผนัง", "en": "A marble pedestal before a plain [colour] wall, soft studio light from the left, faint leaf shadows on the wall"}'),
  ((SELECT id FROM sharing), 'picture', now(),
   '{"th": "รูปสวัสดีตอนเช้า", "en": "A good-morning picture"}',
   '{"th": "ดอกไม้สีประจำวัน ไว้ส่งในแชท", "en": "Flowers in the colour of the day, to send in a chat"}',
   '{"th": "ดอก [ชื่อดอกไม้] สี [สีประจำวัน] มีหยดน้ำค้าง ข้างถ้วยกาแฟบนระเบียงไม้ แสงแดดอ่อนยามเช้า อบอุ่นสดใส", "en": "[Flower] in [colour of the day] with dewdrops, beside a cup of coffee on a wooden veranda, gentle morning sun, warm and bright"}'),
  ((SELECT id FROM sharing), 'restyle', now(),
   '{"th": "เปลี่ยนรูปเป็นภาพสีน้ำ", "en": "A photo as a watercolour"}',
   '{"th": "แนบรูปสถานที่หรือสัตว์เลี้ยง", "en": "Attach a photo of a place or a pet"}',
   '{"th": "ภาพวาดสีน้ำของ [สิ่งที่อยู่ในรูป] บนกระดาษเนื้อหยาบ ฝีแปรงพลิ้ว สีอ่อนโปร่ง ขอบภาพจางเป็นสีขาว", "en": "A watercolour of [what the photo shows] on rough paper, loose brushwork, pale translucent colours, edges fading to white"}'),
  ((SELECT id FROM sharing), 'video', now(),
   '{"th": "ทำให้รูปวิวเคลื่อนไหว", "en": "Bring a view to life"}',
   '{"th": "แนบรูปวิว ได้คลิปสั้นที่ดูสงบ", "en": "Attach a landscape, get a calm short clip"}',
   '{"th": "กล้องค่อย ๆ เคลื่อนเข้าหา [จุดเด่นในรูป] เมฆลอยช้า ๆ ใบไม้ไหวตามลม ถ่ายต่อเนื่องช็อตเดียว", "en": "The camera moves slowly towards [the main subject], clouds drift and leaves stir in the wind, one continuous shot"}');
