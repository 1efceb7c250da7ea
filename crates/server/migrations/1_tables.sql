-- SQLite and PostgreSQL both take this. A migration only ever adds, so that an older build can run beside a newer one.

CREATE TABLE tables (
  id TEXT PRIMARY KEY,
  -- A write must raise it by one, so of two writers only one wins.
  number BIGINT NOT NULL,
  -- The other columns only help to find a table. They are worked out from this JSON.
  state TEXT NOT NULL,
  code TEXT,
  due_at BIGINT NOT NULL,
  is_live BIGINT NOT NULL
);
CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX tables_by_due_at ON tables (due_at);

CREATE TABLE seats (
  table_id TEXT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
  device TEXT NOT NULL,
  PRIMARY KEY (table_id, device)
);
CREATE INDEX seats_by_device ON seats (device);

CREATE TABLE passes (
  hash TEXT PRIMARY KEY,
  device TEXT NOT NULL,
  expires_at BIGINT NOT NULL,
  used_by TEXT
);

CREATE TABLE seekers (
  device TEXT PRIMARY KEY,
  process BIGINT NOT NULL,
  since BIGINT NOT NULL,
  table_id TEXT
);

CREATE TABLE processes (
  id BIGINT PRIMARY KEY,
  play_time BIGINT NOT NULL,
  devices BIGINT NOT NULL
);
INSERT INTO processes (id, play_time, devices) VALUES (0, 0, 0);

CREATE TABLE secrets (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
);
