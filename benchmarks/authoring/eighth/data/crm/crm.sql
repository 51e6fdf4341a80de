BEGIN TRANSACTION;
CREATE TABLE interaksi (
	id INTEGER NOT NULL,
	pelanggan VARCHAR NOT NULL,
	tanggal VARCHAR,
	jenis VARCHAR,
	catatan TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "interaksi" VALUES(1,'Kafe Senja','2026-12-21','call','Ordered beans for the January menu.');
INSERT INTO "interaksi" VALUES(2,'Dewi Lestari','2026-11-25','visit','Prefers a light roast.');
INSERT INTO "interaksi" VALUES(3,'Budi Hartono','2026-12-09','visit','Bought a grinder as a gift.');
CREATE TABLE order_masuk (
	id INTEGER NOT NULL,
	pelanggan VARCHAR NOT NULL,
	produk VARCHAR NOT NULL,
	tanggal VARCHAR,
	jumlah INTEGER,
	status VARCHAR,
	PRIMARY KEY (id)
);
INSERT INTO "order_masuk" VALUES(101,'Kafe Senja','Lampung Robusta 1kg','2026-11-18',12,'sold');
INSERT INTO "order_masuk" VALUES(102,'Dewi Lestari','Gayo Arabica 250g','2026-11-25',3,'sold');
INSERT INTO "order_masuk" VALUES(103,'Warung Pagi','Jasmine Tea 100g','2026-12-02',9,'sold');
INSERT INTO "order_masuk" VALUES(104,'Budi Hartono','Hand Grinder','2026-12-09',1,'sold');
INSERT INTO "order_masuk" VALUES(105,'Kafe Senja','Gayo Arabica 1kg','2026-12-21',4,'pending');
INSERT INTO "order_masuk" VALUES(106,'Warung Pagi','Lampung Robusta 1kg','2026-12-22',5,'pending');
CREATE TABLE pelanggan (
	id INTEGER NOT NULL,
	nama VARCHAR NOT NULL,
	no_hp VARCHAR NOT NULL,
	alamat TEXT,
	tanggal_bergabung VARCHAR,
	kategori VARCHAR,
	PRIMARY KEY (id)
);
INSERT INTO "pelanggan" VALUES(1,'Dewi Lestari','0812-5550-1101','Jl. Melati 4, Bandung','2025-03-11','VIP');
INSERT INTO "pelanggan" VALUES(2,'Dewi Anggraini','0812-5550-1102','Jl. Kenanga 19, Bandung','2025-08-02','Reguler');
INSERT INTO "pelanggan" VALUES(3,'Budi Hartono','0813-5550-2203','Jl. Dago 88, Bandung','2025-01-20','Reguler');
INSERT INTO "pelanggan" VALUES(4,'Kafe Senja','0811-5550-3304','Jl. Braga 27, Bandung','2024-11-05','Grosir');
INSERT INTO "pelanggan" VALUES(5,'Warung Pagi','0811-5550-3305','Jl. Riau 6, Bandung','2026-02-14','Grosir');
INSERT INTO "pelanggan" VALUES(6,'Agus Wijaya','0857-5550-4406','Jl. Pasteur 51, Cimahi','2026-06-30','Reguler');
CREATE TABLE penjualan (
	id INTEGER NOT NULL,
	pelanggan VARCHAR NOT NULL,
	produk VARCHAR NOT NULL,
	tanggal VARCHAR,
	jumlah INTEGER,
	PRIMARY KEY (id)
);
INSERT INTO "penjualan" VALUES(1,'Kafe Senja','Lampung Robusta 1kg','2026-11-19',12);
INSERT INTO "penjualan" VALUES(2,'Dewi Lestari','Gayo Arabica 250g','2026-11-25',3);
INSERT INTO "penjualan" VALUES(3,'Warung Pagi','Jasmine Tea 100g','2026-12-03',9);
INSERT INTO "penjualan" VALUES(4,'Budi Hartono','Hand Grinder','2026-12-09',1);
CREATE TABLE produk (
	id INTEGER NOT NULL,
	nama VARCHAR NOT NULL,
	kategori VARCHAR,
	harga INTEGER,
	stok INTEGER,
	PRIMARY KEY (id)
);
INSERT INTO "produk" VALUES(1,'Gayo Arabica 250g','Coffee',85000,34);
INSERT INTO "produk" VALUES(2,'Gayo Arabica 1kg','Coffee',310000,7);
INSERT INTO "produk" VALUES(3,'Toraja Arabica 250g','Coffee',92000,18);
INSERT INTO "produk" VALUES(4,'Lampung Robusta 1kg','Coffee',165000,26);
INSERT INTO "produk" VALUES(5,'Jasmine Tea 100g','Tea',38000,4);
INSERT INTO "produk" VALUES(6,'Ginger Tea 100g','Tea',35000,0);
INSERT INTO "produk" VALUES(7,'Paper Filters','Equipment',45000,60);
INSERT INTO "produk" VALUES(8,'Hand Grinder','Equipment',420000,11);
COMMIT;
