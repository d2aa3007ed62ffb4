-- A dump of what the release of format 1 wrote in a lesson. Never regenerate it.
PRAGMA journal_mode = WAL;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    question INTEGER NOT NULL,
    member TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, question, member)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES('FC4KK3',1,'3d099d0f13df9d0bb4427a6ce99d61b9','{"squares":[[2,5]],"name":"=1+1"}');
INSERT INTO "answers" VALUES('FC4KK3',1,'3d30f595070e858a9573e432377bea27','{"squares":[]}');
INSERT INTO "answers" VALUES('FC4KK3',1,'49915e0d7d4b402e3017d010bc1c0e83','{"squares":[[2,3]],"name":"小明"}');
INSERT INTO "answers" VALUES('FC4KK3',2,'49915e0d7d4b402e3017d010bc1c0e83','{"squares":[[2,2],[3,3]],"name":"小明"}');
INSERT INTO "answers" VALUES('FC4KK3',3,'3d099d0f13df9d0bb4427a6ce99d61b9','{"squares":[[1,2]],"name":"Bo"}');
INSERT INTO "answers" VALUES('FC4KK3',5,'49915e0d7d4b402e3017d010bc1c0e83','{"squares":[[2,3]],"name":"小明"}');
CREATE TABLE questions (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, id)
) WITHOUT ROWID;
INSERT INTO "questions" VALUES('FC4KK3',1,'{"id":1,"at":1799073453,"n":6,"algo":"mark","question":{"step":4,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":5,"squares":[[2,3]],"ignored":[],"say":{"keys":["step.place","step.place_first"],"values":{"col":2,"row":3}}},"revealed":true}');
INSERT INTO "questions" VALUES('FC4KK3',2,'{"id":2,"at":1799073453,"n":6,"algo":"mark","question":{"step":1,"kind":"cross","say":{"keys":["ask.mark_main_diagonal","ask.cross_how"],"values":{"col":1,"row":1}}},"truth":{"step":2,"squares":[[2,2],[3,3],[4,4],[5,5],[6,6]],"ignored":[],"say":{"keys":["mark.mark_main_diagonal","mark.mark_main_diagonal_why","mark.adds"],"values":{"col":1,"row":1,"difference":0,"sum":2,"count":5}}},"revealed":false}');
INSERT INTO "questions" VALUES('FC4KK3',3,'{"id":3,"at":1799073453,"n":8,"algo":"mark","question":{"step":0,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":1,"squares":[[1,2]],"ignored":[],"say":{"keys":["step.place","step.place_first"],"values":{"col":1,"row":2}}},"revealed":false}');
INSERT INTO "questions" VALUES('FC4KK3',4,'{"id":4,"at":1799073453,"n":4,"algo":"recursive","question":{"step":0,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":2,"squares":[[1,1]],"ignored":[],"say":{"keys":["columns.place","columns.place_why"],"values":{"col":1,"row":1}}},"revealed":false}');
INSERT INTO "questions" VALUES('FC4KK3',5,'{"id":5,"at":1799073453,"n":4,"algo":"recursive","question":{"step":3,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":8,"squares":[[2,3]],"ignored":[],"say":{"keys":["columns.place","columns.place_why"],"values":{"col":2,"row":3}}},"revealed":false}');
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    open_question INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('FC4KK3',14,5,2114433453,'{"code":"FC4KK3","key_digest":"4c05dbccc4d3008dba126492eeb55008","network_digest":"ffe917cb2e52f127effccb8fa4e35811","created":1799073452,"expires":2114433453,"screen":{"view":"watch","n":4,"algo":"recursive","step":3,"playing":false,"speed":2.0,"seed":null,"given":[],"mode":"free","quiz":1,"rival":null,"work":0,"solution":1,"grouped":false,"recall":0},"seq":14,"questions":5,"asked":{"id":5,"at":1799073453,"n":4,"algo":"recursive","question":{"step":3,"kind":"move","say":{"keys":["ask.move","ask.move_how"],"values":{}}},"truth":{"step":8,"squares":[[2,3]],"ignored":[],"say":{"keys":["columns.place","columns.place_why"],"values":{"col":2,"row":3}}},"revealed":false},"ended":false}');
INSERT INTO "rooms" VALUES('XHY676',2,0,2114433453,'{"code":"XHY676","key_digest":"9fb4618d2d509a0eca717f7ebe8d9ff7","network_digest":"61c5825410c5a8510e868d2c73dbb925","created":1799073453,"expires":2114433453,"screen":{"view":"try","n":5,"algo":"mark","step":0,"playing":false,"speed":2.0,"seed":null,"given":[],"mode":"quiz","quiz":7,"rival":null,"work":0,"solution":1,"grouped":false,"recall":0},"seq":2,"questions":0,"asked":null,"ended":true}');
COMMIT;
