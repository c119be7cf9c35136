/** The keys of the page's fragment, which are also attributes of <cluster-lab>. */
export const settingNames = ["lang", "hide", "projector", "lesson", "scene"] as const;
export type SettingName = (typeof settingNames)[number];
