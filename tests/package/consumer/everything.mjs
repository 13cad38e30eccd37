export * from "mazewalk";
