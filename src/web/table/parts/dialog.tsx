import { signal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { failure } from '../state/actions';
import { Form, ErrorNote } from './controls';

/** The page behind a dialog cannot be reached, so a failure is shown in the dialog while there is one. */
export const openDialogs = signal(0);

interface DialogProps {
  title: string;
  onClose: () => void;
  /** It asks for a decision that others are waiting on. */
  isUrgent?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, isUrgent = false, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    failure.value = undefined;
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      // A dialog that is removed without being closed does not give the focus back.
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus());
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={isUrgent ? 'urgent' : undefined}
      role={isUrgent ? 'alertdialog' : undefined}
      aria-labelledby={id}
      onClose={onClose}
    >
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <button type="button" class="quiet" onClick={onClose}>
          {isUrgent ? 'Look around first' : 'Close'}
        </button>
      </div>
      <ErrorNote error={failure.value} />
      {children}
    </dialog>
  );
}

export interface Closable {
  close: () => void;
}

interface DialogButtonProps {
  label: string;
  content: ComponentType<Closable>;
}

export function DialogButton({ label, content: Content }: DialogButtonProps) {
  return <Opener label={label}>{(close) => <Content close={close} />}</Opener>;
}

interface ConfirmProps {
  label: string;
  warning: string;
  onConfirm: () => unknown;
}

/** Asks before something that cannot be taken back. What it removes takes the button and the dialog with it. */
export function ConfirmButton({ label, warning, onConfirm }: ConfirmProps) {
  return (
    <Opener label={label}>
      {() => (
        <Form submit="Yes, do it" onSubmit={onConfirm}>
          <p>{warning}</p>
        </Form>
      )}
    </Opener>
  );
}

function Opener({ label, children }: { label: string; children: (close: () => void) => ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
