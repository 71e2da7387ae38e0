CREATE TABLE "home"."survey_answer_counts" (
	"survey_id" integer NOT NULL,
	"part" integer NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "survey_answer_counts_survey_id_part_pk" PRIMARY KEY("survey_id","part")
);
--> statement-breakpoint
CREATE FUNCTION home.count_answer() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO home.survey_answer_counts AS counts
	VALUES (coalesce(NEW.survey_id, OLD.survey_id), coalesce(NEW.id, OLD.id) % 10,
		CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END)
	ON CONFLICT (survey_id, part) DO UPDATE SET count = counts.count + excluded.count;
	RETURN NULL;
END
$$;
--> statement-breakpoint
CREATE TRIGGER count_answer AFTER INSERT OR DELETE ON home.survey_answers
FOR EACH ROW EXECUTE FUNCTION home.count_answer();
--> statement-breakpoint
INSERT INTO home.survey_answer_counts
SELECT survey_id, id % 10, count(*) FROM home.survey_answers GROUP BY 1, 2;
