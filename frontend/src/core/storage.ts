/** What this browser keeps. Where storage is blocked or full, it lasts as long as the page. */
const unsaved = new Map<string, string>();

export function recall(name: string): string | null {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`hey_robot.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`hey_robot.${name}`, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
