DROP INDEX "ai_tools"."jobs_thread_id_seq_index";--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "parent_id" uuid;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "number" integer;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "is_aside" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ADD COLUMN "files" jsonb;--> statement-breakpoint
ALTER TABLE "ai_tools"."preferences" ADD COLUMN "instructions" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."threads" ADD COLUMN "head_id" uuid;--> statement-breakpoint
ALTER TABLE "ai_tools"."threads" ADD COLUMN "pinned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "ai_tools"."threads" ADD COLUMN "folder" text;--> statement-breakpoint
-- Every stored thread is one branch, in the order of its jobs.
UPDATE "ai_tools"."jobs" job SET "parent_id" = placed.parent_id, "number" = placed.number
FROM (
	SELECT id,
		CASE WHEN thread_id IS NOT NULL THEN lag(id) OVER turns END AS parent_id,
		row_number() OVER turns AS number
	FROM "ai_tools"."jobs" WINDOW turns AS (PARTITION BY thread_id ORDER BY seq)
) placed WHERE placed.id = job.id;--> statement-breakpoint
UPDATE "ai_tools"."threads" thread SET "head_id" = job.id
FROM "ai_tools"."jobs" job WHERE job.seq = thread.last_seq;--> statement-breakpoint
ALTER TABLE "ai_tools"."jobs" ALTER COLUMN "number" SET NOT NULL;--> statement-breakpoint
-- A job that names no place goes at its thread's end, so none is lost while replicas are replaced.
CREATE FUNCTION "ai_tools"."append_job"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	NEW.parent_id := (SELECT head_id FROM ai_tools.threads WHERE id = NEW.thread_id);
	NEW.number := coalesce((SELECT number FROM ai_tools.jobs WHERE id = NEW.parent_id), 0) + 1;
	UPDATE ai_tools.threads SET head_id = NEW.id WHERE id = NEW.thread_id;
	RETURN NEW;
END
$$;--> statement-breakpoint
CREATE TRIGGER "append_job" BEFORE INSERT ON "ai_tools"."jobs"
FOR EACH ROW WHEN (NEW.number IS NULL) EXECUTE FUNCTION "ai_tools"."append_job"();--> statement-breakpoint
CREATE INDEX "jobs_thread_id_number_index" ON "ai_tools"."jobs" USING btree ("thread_id","number");