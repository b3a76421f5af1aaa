import { recall } from "../core/storage";
import type { GuestList } from "../protocol";

export const ADDRESS = "address";

/** The link for the address that a user last chose on this device. */
export function joinUrl({ invitation }: GuestList): string {
  const chosen = recall(ADDRESS) === "remote_url" ? invitation?.remote_url : null;
  return chosen ?? invitation?.local_url ?? invitation?.remote_url ?? "";
}
