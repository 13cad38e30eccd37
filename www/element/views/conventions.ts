// The settings on which courses differ. Each is shown only where it means something.
import { html, nothing } from "lit-html";
import { focusedLane, type View } from "../../model/view.ts";
import { listConventions } from "../findings.ts";
import type { Context } from "./context.ts";
import { select } from "./controls.ts";
import { checkbox, field, fieldsFor } from "./fields.ts";

/** What would win over a course, and so is cleared when one is chosen. */
const OVERRIDES = { repeats: "", "goal-test": "", "dfs-order": "", "tie-break": "", "neighbor-order": "" };

export function courseField({ words, commands }: Context, view: View) {
  const { course: label, courses } = words.conventions;
  const choose = (course: string) => commands.choose({ ...(course ? OVERRIDES : {}), course });
  return field(label, select(label, Object.entries(courses), view.choices.course ?? "", choose));
}

export function inEffect({ words }: Context, view: View) {
  const rules = listConventions(words, view).map((rule) => html`<li>${rule}</li>`);
  if (rules.length === 0) return nothing;
  return html`<ul class="conventions" aria-label=${words.conventions.summary.title}>${rules}</ul>`;
}

export function backtrackingFields(context: Context, view: View) {
  const { state, words, commands } = context;
  const { hasRecursiveForm, hasDfsOrder, rules, frontier } = view.choices;
  if (!hasRecursiveForm) return nothing;
  const canUnmark = state.setting("backtracking") === "true" && hasDfsOrder && frontier === "stack";
  const leaveMarked = focusedLane(view).algorithm === "dfs" ? "" : "skip";
  const unmark = (isOn: boolean) => commands.choose({ repeats: isOn ? "path" : leaveMarked });
  return [
    fieldsFor(context).flag(words.conventions.backtracking, "backtracking"),
    canUnmark ? checkbox(words.conventions.unmarking, rules.repeats === "path", unmark) : nothing,
  ];
}

export function conventionFields(context: Context, { choices }: View) {
  if (!choices.hasConventions) return nothing;
  const words = context.words.conventions;
  const { choice, typed } = fieldsFor(context);
  const orUnset = (options: Record<string, string>) => ({
    "": words.unset(Boolean(choices.course)),
    ...options,
  });
  return [
    choice(words.repeats, "repeats", orUnset(words.repeatRules)),
    choice(words.goalTest, "goal-test", orUnset(words.goalTests)),
    choices.hasDfsOrder ? choice(words.dfsOrder, "dfs-order", orUnset(words.dfsOrders)) : nothing,
    choices.hasDepthLimit ? typed(words.depthLimit, "depth-limit", "number") : nothing,
  ];
}

export function coordinateFields({ words, commands }: Context, { coordinates }: View) {
  const titles = words.conventions.coordinates;
  const aspect = (label: string, name: keyof typeof coordinates, [usual = "", other = ""]: string[]) => {
    const choose = (value: string) => {
      const { isXy, isFromOne, isYUp }: typeof coordinates = { ...coordinates, [name]: value === "true" };
      commands.prefer(
        "coordinates",
        [isXy && "x-y", isFromOne && "from-1", isYUp && "y-up"].filter(Boolean).join(" "),
      );
    };
    return field(
      label,
      select(label, Object.entries({ false: usual, true: other }), String(coordinates[name]), choose),
    );
  };
  return [
    aspect(titles.order, "isXy", Object.values(titles.orders)),
    aspect(titles.origin, "isFromOne", ["0", "1"]),
    aspect(titles.direction(coordinates.isXy), "isYUp", Object.values(titles.directions)),
  ];
}
