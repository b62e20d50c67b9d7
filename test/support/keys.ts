export const KEYS = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	end: '\x1b[F',
	escape: '\x1b',
	backspace: '\x7f',
	ctrl: letter => String.fromCharCode(letter.charCodeAt(0) - 96),
	mouse: (action, x, y) => `\x1b[<${action === 'drag' ? 32 : 0};${x + 1};${y + 1}${action === 'release' ? 'm' : 'M'}`,
	paste: text => `\x1b[200~${text}\x1b[201~`,
};
