CREATE SCHEMA "shop";
--> statement-breakpoint
CREATE TABLE "shop"."addresses" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."addresses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"member_id" text NOT NULL,
	"kind" text NOT NULL,
	"label" text NOT NULL,
	"sealed" text NOT NULL,
	"is_default" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop"."categories" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."categories_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" jsonb NOT NULL,
	"position" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop"."documents" (
	"number" text PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"order_id" bigint NOT NULL,
	"issuer" jsonb NOT NULL,
	"lines" jsonb NOT NULL,
	"total_satang" bigint NOT NULL,
	"vat_satang" bigint NOT NULL,
	"correction" jsonb,
	"issued_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop"."orders" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."orders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 100001 CACHE 1),
	"member_id" text NOT NULL,
	"payment_id" text DEFAULT '' NOT NULL,
	"status" text NOT NULL,
	"lines" jsonb NOT NULL,
	"goods_satang" bigint NOT NULL,
	"delivery" text NOT NULL,
	"delivery_satang" bigint NOT NULL,
	"total_satang" bigint NOT NULL,
	"vat_basis_points" integer NOT NULL,
	"refunded_satang" bigint DEFAULT 0 NOT NULL,
	"ship_to" jsonb,
	"sealed_buyer" text NOT NULL,
	"tracking" jsonb,
	"timeline" jsonb NOT NULL,
	"placed_at" timestamp with time zone NOT NULL,
	"shipped_at" timestamp with time zone,
	"return_until" timestamp with time zone,
	CONSTRAINT "orders_refunded" CHECK (refunded_satang between 0 and total_satang)
);
--> statement-breakpoint
CREATE TABLE "shop"."products" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."products_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"category_id" bigint,
	"name" jsonb NOT NULL,
	"description" jsonb NOT NULL,
	"warning" jsonb,
	"picture_ids" jsonb NOT NULL,
	"listed" boolean NOT NULL,
	"on_sale" boolean NOT NULL,
	"price_satang" bigint NOT NULL,
	"sold" bigint DEFAULT 0 NOT NULL,
	"search_text" text NOT NULL,
	"search_grams" text[] NOT NULL,
	CONSTRAINT "products_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "shop"."returns" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."returns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"order_id" bigint NOT NULL,
	"status" text NOT NULL,
	"items" jsonb NOT NULL,
	"reason" text NOT NULL,
	"answer" text DEFAULT '' NOT NULL,
	"asked_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop"."serials" (
	"series" text PRIMARY KEY NOT NULL,
	"last" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "shop"."variants" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "shop"."variants_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"product_id" bigint NOT NULL,
	"sku" text NOT NULL,
	"name" jsonb NOT NULL,
	"price_satang" bigint NOT NULL,
	"stock" integer NOT NULL,
	"listed" boolean NOT NULL,
	CONSTRAINT "variants_sku_unique" UNIQUE("sku"),
	CONSTRAINT "variants_stock" CHECK (stock >= 0)
);
--> statement-breakpoint
ALTER TABLE "shop"."addresses" ADD CONSTRAINT "addresses_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop"."documents" ADD CONSTRAINT "documents_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "shop"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop"."orders" ADD CONSTRAINT "orders_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "member"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop"."products" ADD CONSTRAINT "products_category_id_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "shop"."categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop"."returns" ADD CONSTRAINT "returns_order_id_orders_id_fk" FOREIGN KEY ("order_id") REFERENCES "shop"."orders"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shop"."variants" ADD CONSTRAINT "variants_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "shop"."products"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "addresses_member_id_index" ON "shop"."addresses" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "documents_order_id_index" ON "shop"."documents" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "documents_issued_at_index" ON "shop"."documents" USING btree ("issued_at");--> statement-breakpoint
CREATE INDEX "orders_member_id_id_index" ON "shop"."orders" USING btree ("member_id","id");--> statement-breakpoint
CREATE INDEX "orders_status_id_index" ON "shop"."orders" USING btree ("status","id");--> statement-breakpoint
CREATE INDEX "products_sold_id_index" ON "shop"."products" USING btree ("sold","id");--> statement-breakpoint
CREATE INDEX "products_price_satang_id_index" ON "shop"."products" USING btree ("price_satang","id");--> statement-breakpoint
CREATE INDEX "products_category_id_id_index" ON "shop"."products" USING btree ("category_id","id");--> statement-breakpoint
CREATE INDEX "products_category_id_sold_id_index" ON "shop"."products" USING btree ("category_id","sold","id");--> statement-breakpoint
CREATE INDEX "products_category_id_price_satang_id_index" ON "shop"."products" USING btree ("category_id","price_satang","id");--> statement-breakpoint
CREATE INDEX "products_search_grams_index" ON "shop"."products" USING gin ("search_grams") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "returns_order_id_index" ON "shop"."returns" USING btree ("order_id");--> statement-breakpoint
CREATE UNIQUE INDEX "returns_one_undecided" ON "shop"."returns" USING btree ("order_id") WHERE status = 'requested';--> statement-breakpoint
CREATE INDEX "variants_product_id_index" ON "shop"."variants" USING btree ("product_id");