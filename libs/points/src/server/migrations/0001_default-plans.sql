INSERT INTO points.plans (plan, effective_from, name, trigger, receiver, rate_basis_points)
SELECT plan, 'epoch', jsonb_build_object('th', th, 'en', en), trigger, receiver, rate
FROM (VALUES
  ('plan001', 'พอยต์คืนจากการซื้อ', 'Buyer cashback', 'purchase', 'buyer', 200),
  ('plan002', 'โบนัสจากการใช้จ่ายของเพื่อน', 'Spending token', 'purchase', 'buyer_recommender', 50),
  ('plan003', 'โบนัสแนะนำร้านค้า', 'Store referral', 'store_payment', 'store_recommender', 100),
  ('plan004', 'โบนัสเติมเงิน GCARD', 'GCARD top-up token', 'top_up', 'buyer', 0),
  ('plan005', 'โบนัสจ่ายบิล', 'Bill payment', 'bill_payment', 'buyer', 0),
  ('plan006', 'ค่าคอมมิชชันบอท', 'Bot commission', 'shop_goods', 'bot_owner', 100),
  ('plan007', 'แผนที่ 7', 'Plan 7', NULL, 'buyer', 0),
  ('plan008', 'แผนที่ 8', 'Plan 8', NULL, 'buyer', 0),
  ('plan009', 'แผนที่ 9', 'Plan 9', NULL, 'buyer', 0),
  ('plan0010', 'แผนที่ 10', 'Plan 10', NULL, 'buyer', 0),
  ('plan0011', 'แผนที่ 11', 'Plan 11', NULL, 'buyer', 0)
) AS defaults (plan, th, en, trigger, receiver, rate);
