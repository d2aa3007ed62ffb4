-- A class as format 1 stores it. Every later version must read this, so never regenerate it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    question INTEGER NOT NULL,
    member TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, question, member)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES('CDF347',1,'ca978112ca1bbdcafac231b39a23dc4d','{"squares":[[2,3]],"name":"小明"}');
CREATE TABLE questions (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, id)
) WITHOUT ROWID;
INSERT INTO "questions" VALUES('CDF347',1,'{"id":1,"at":1798918093,"n":6,"algo":"mark","question":{"step":4,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":5,"squares":[[2,3]],"ignored":[],"say":{"keys":["step.place","step.place_first"],"values":{"col":2,"row":3}}},"revealed":true}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    open_question INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('CDF347',3,0,1801510093,'{"code":"CDF347","key_digest":"3a0aac44832e55528a834fec737786c9","network_digest":"5c218d283c793fecbd6b9e56b658f226","created":1798918093,"expires":1801510093,"screen":{"view":"watch","n":6,"algo":"mark","step":4,"playing":false,"speed":2,"seed":null,"given":[],"mode":"free","quiz":1,"rival":null,"work":0,"solution":1,"grouped":false,"recall":0},"seq":3,"questions":1,"asked":{"id":1,"at":1798918093,"n":6,"algo":"mark","question":{"step":4,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":5,"squares":[[2,3]],"ignored":[],"say":{"keys":["step.place","step.place_first"],"values":{"col":2,"row":3}}},"revealed":true},"ended":false}');
COMMIT;
