import { css, cx, type Styles } from '../styles/css.js';
import { color, fontSize, radius, space, tint } from '../styles/tokens.js';

const base = css({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  flex: 'none',
  gap: space(2),
  maxWidth: '100%',
  minHeight: '38px',
  padding: space(1, 3.5),
  border: '1px solid transparent',
  borderRadius: radius,
  background: 'none',
  color: color.text,
  fontWeight: 600,
  lineHeight: 1.25,
  textDecoration: 'none',
  cursor: 'pointer',
  '&:hover': { backgroundImage: 'linear-gradient(#8882,#8882)' },
  '&:disabled': { opacity: 0.55, cursor: 'not-allowed' },
});

const small = css({ minHeight: '30px', padding: space(0.5, 2.5), fontSize: fontSize.small });

const filled = (backgroundColor: string, text: string): Styles => ({ backgroundColor, color: text });

export type ButtonVariant =
  | 'primary'
  | 'apply'
  | 'secondary'
  | 'outline'
  | 'error'
  | 'black'
  | 'gray'
  | 'grayRed'
  | 'text'
  | 'menu'
  | 'upload'
  | 'circle';

const VARIANTS: Record<ButtonVariant, Styles> = {
  primary: filled(color.accent, color.onAccent),
  apply: { ...filled(color.accent, color.onAccent), minHeight: '44px', padding: space(1, 6) },
  secondary: filled(tint(color.accent), color.accent),
  outline: { backgroundColor: color.surface, borderColor: tint(color.text, 24) },
  error: filled(color.danger, color.surface),
  black: filled(color.text, color.surface),
  gray: filled(tint(color.text, 7), color.text),
  grayRed: filled(tint(color.text, 7), color.danger),
  text: { color: color.accent, paddingInline: space(2) },
  menu: { width: '100%', justifyContent: 'start', fontWeight: 500 },
  upload: { border: `1px dashed ${color.muted}` },
  circle: { padding: 0, aspectRatio: '1', minWidth: '30px', borderRadius: '50%', color: color.muted },
};

const variantClasses = Object.fromEntries(
  Object.entries(VARIANTS).map(([name, styles]) => [name, css(styles)]),
);

export interface ButtonLook {
  variant?: ButtonVariant;
  isSmall?: boolean;
}

/** Also for a link that should look like a button. */
export function buttonClass({ variant = 'outline', isSmall }: ButtonLook): string {
  return cx(base, isSmall && small, variantClasses[variant]);
}
