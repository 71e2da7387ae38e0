CREATE TABLE "ledger"."undoings" (
	"journal_id" bigint PRIMARY KEY NOT NULL,
	"undone_id" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "ledger"."undoings" ADD CONSTRAINT "undoings_journal_id_journals_id_fk" FOREIGN KEY ("journal_id") REFERENCES "ledger"."journals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ledger"."undoings" ADD CONSTRAINT "undoings_undone_id_journals_id_fk" FOREIGN KEY ("undone_id") REFERENCES "ledger"."journals"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "undoings_undone_id_index" ON "ledger"."undoings" USING btree ("undone_id");