-- The card's name is the operator's to choose, so a plan that staff never renamed stops naming it.
UPDATE points.plans SET name = '{"th": "โบนัสเติมเงินเข้าบัตร", "en": "Card top-up token"}'
WHERE name = '{"th": "โบนัสเติมเงิน GCARD", "en": "GCARD top-up token"}';
