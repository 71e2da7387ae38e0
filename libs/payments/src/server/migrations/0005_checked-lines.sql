CREATE TABLE "payments"."checked_lines" (
	"run" text NOT NULL,
	"reference" text NOT NULL,
	"line" jsonb NOT NULL,
	"checked_at" timestamp with time zone NOT NULL,
	CONSTRAINT "checked_lines_run_reference_pk" PRIMARY KEY("run","reference")
);
