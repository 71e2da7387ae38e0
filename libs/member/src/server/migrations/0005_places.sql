CREATE TABLE "member"."places" (
	"province" text NOT NULL,
	"district" text NOT NULL,
	"subdistrict" text NOT NULL,
	"postcodes" jsonb NOT NULL,
	CONSTRAINT "places_province_district_subdistrict_pk" PRIMARY KEY("province","district","subdistrict")
);
