import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../engine/storage/format.ts";
import { connect, DATA } from "./connection.ts";

test("the next format opens this one's database, with all that it holds", async () => {
  await connect("upgraded")((database) => database.put(DATA, "1:true", "setting:quick"));
  const next = connect("upgraded", FORMAT_VERSION + 1);
  expect(
    await next(async (database) => [database.version, await database.get(DATA, "setting:quick")]),
  ).toEqual([FORMAT_VERSION + 1, "1:true"]);
});
