CREATE TABLE "points"."waiting_rewards" (
	"key" text NOT NULL,
	"member_id" text NOT NULL,
	"name" jsonb NOT NULL,
	"amount_hundredths" bigint NOT NULL,
	CONSTRAINT "waiting_rewards_member_id_key_pk" PRIMARY KEY("member_id","key")
);
--> statement-breakpoint
ALTER TABLE "points"."waiting_rewards" ADD CONSTRAINT "waiting_rewards_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;