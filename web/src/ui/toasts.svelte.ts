export interface Toast {
  text: string;
  title?: string;
  icon?: string;
  tone?: 'news' | 'warning';
}

const SHOWN_MS = 4000;
const MOST_SHOWN = 3;

/** Passing notices, which `ToastLayer` draws. Repeating one renews it instead of stacking it. */
class Toasts {
  shown: Toast[] = $state.raw([]);

  show(toast: Toast): void {
    const others = this.shown.filter(({ text }) => text !== toast.text);
    this.shown = [...others, toast].slice(-MOST_SHOWN);
    setTimeout(() => this.hide(toast), SHOWN_MS);
  }

  hide(toast: Toast): void {
    this.shown = this.shown.filter((other) => other !== toast);
  }

  warn(text: string): void {
    this.show({ text, tone: 'warning' });
  }
}

export const toasts = new Toasts();
