import { verifierKeyIn } from '../../proof/trust';

/** Anything longer is a file, which may well hold a link in a label. */
const MAX_LENGTH = 2000;

const SHARE_LINK =
  /(https?:\/\/[^\s"'<>#?]{1,500}?\/)(?:verify\/?(?:\?[^\s#]*)?#share=|v1\/shares\/)([\w-]+)/i;

export type Pasted =
  /** `root` is the address of the service that made the link, with its last slash. */
  | { readonly kind: 'link'; readonly root: string; readonly token: string }
  | { readonly kind: 'key'; readonly key: string }
  | { readonly kind: 'file' };

/** Tells what a text is. A link or a key may come with the quotes or the chat line that it was copied from. */
export function recognizePasted(text: string): Pasted {
  if (text.length > MAX_LENGTH || /wild-die-(receipt|log)\/|"checkpoint"/.test(text)) return { kind: 'file' };
  const [, root, token] = SHARE_LINK.exec(text) ?? [];
  if (root && token && URL.canParse(root)) return { kind: 'link', root: new URL(root).href, token };
  const key = verifierKeyIn(text);
  return key === undefined ? { kind: 'file' } : { kind: 'key', key };
}
