// Trunk's post_build hook. It may be the first thing to run in a fresh clone.
import { installNodeModules } from "./provision.mjs";

const staging = process.env.TRUNK_STAGING_DIR;
if (!staging) throw new Error("This script is run by Trunk. Use `npm start` or `npm run build`.");
installNodeModules();
const { buildSite, takeBindings } = await import("./site.mjs");
takeBindings(staging, { optimizes: process.env.TRUNK_PROFILE === "release" });
await buildSite(staging);
