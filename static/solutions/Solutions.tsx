import type { JSX } from "preact";
import { algos, algoWithRole, t } from "../kit.ts";
import { Growth } from "../parts/Growth.tsx";
import { Gallery } from "./Gallery.tsx";

export default function Solutions(): JSX.Element {
  const algo = algoWithRole(algos, "default");
  return (
    <div class="columns">
      <Gallery />
      <section>
        <h2>{t("growth.title")}</h2>
        <Growth
          title={t("growth.title")}
          series={[
            { name: t("growth.placements"), algo, read: ({ all }) => all?.placements },
            { name: t("growth.solutions"), algo, read: ({ all }) => all?.solutions },
          ]}
        />
      </section>
    </div>
  );
}
