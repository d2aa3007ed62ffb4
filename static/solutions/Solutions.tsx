import type { JSX } from "preact";
import { t } from "../core.ts";
import { Growth } from "../parts/Growth.tsx";
import { Gallery } from "./Gallery.tsx";

export default function Solutions(): JSX.Element {
  return (
    <div class="columns">
      <Gallery />
      <section>
        <h2>{t("growth.title")}</h2>
        <Growth
          title={t("growth.title")}
          series={[
            { name: t("growth.placements"), algo: "mark", read: ({ all }) => all?.placements },
            { name: t("growth.solutions"), algo: "mark", read: ({ all }) => all?.solutions },
          ]}
        />
      </section>
    </div>
  );
}
