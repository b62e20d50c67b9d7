import stringWidth from 'string-width';

/** The locales that mean an old code page when they name no encoding, from glibc's list. All newer ones are UTF-8. */
const OLD_CODE_PAGE = `aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA
	ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE de_CH
	de_DE de_IT de_LU el_CY el_GR en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR
	es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE
	et_EE eu_ES eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID
	is_IS it_CH it_IT ja_JP ka_GE kk_KZ kl_GL ko_KR ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO
	nl_BE nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI
	sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA`;

type Variables = NodeJS.ProcessEnv;

/** Whether the terminal reads UTF-8, by its locale variables. Windows has none, and macOS has no old code pages. */
function usesUtf8(environment: Variables, platform: NodeJS.Platform): boolean {
	const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
	if (!locale) return platform === 'win32';
	const namesNoEncoding = /^(eo|syr|[a-z]{2,3}_[A-Z]{2})(@(?!euro)\w+)?$/.test(locale);
	if (!namesNoEncoding) return /utf-?8/i.test(locale);
	return platform === 'darwin' || !OLD_CODE_PAGE.split(/\s+/).includes(locale);
}

export type Capabilities = {
	colours: 0 | 16 | 256;
	unicode: boolean;
	/** Known only if the terminal sets COLORFGBG. */
	background?: 'dark' | 'light';
};

/** Terminals with 256 colours. Node reports fewer for them unless COLORTERM is set, which it seldom is over SSH. */
const RICH_TERMINALS = /256|direct|alacritty|foot|wezterm|kitty|ghostty|contour|^rio/;

function coloursOf(environment: Variables, depthOf: (environment: Variables) => number): Capabilities['colours'] {
	// Node takes CI to mean a log without colour, but we only get here with a terminal. FORCE_COLOR may only add colours.
	const {NO_COLOR, FORCE_COLOR, CI: _, ...rest} = environment;
	if (NO_COLOR) return 0;
	const forced = FORCE_COLOR === undefined ? 1 : depthOf({FORCE_COLOR});
	const depth = Math.max(forced, RICH_TERMINALS.test(rest.TERM ?? '') ? 8 : depthOf(rest));
	return depth >= 8 ? 256 : depth >= 4 ? 16 : 0;
}

export function detectCapabilities(
	environment: Variables,
	platform: NodeJS.Platform,
	depthOf: (environment: Variables) => number,
): Capabilities {
	const background = Number.parseInt(environment.COLORFGBG?.split(';').at(-1) ?? '', 10);
	return {
		colours: coloursOf(environment, depthOf),
		// The Linux console's font lacks our borders.
		unicode: usesUtf8(environment, platform) && environment.TERM !== 'linux',
		background: Number.isNaN(background) ? undefined : background === 7 || background > 8 ? 'light' : 'dark',
	};
}

const ASCII_FALLBACKS: [string, string][] = [
	['╭╮╰╯╔╗╚╝✓', '+'],
	['┏┓┗┛┃█▇▆▅', '#'],
	['─·', '-'],
	['━═▄▃', '='],
	['│║', '|'],
	['╱', '/'],
	['╲', '\\'],
	['╳×✗', 'x'],
	['›→', '>'],
	['‹←', '<'],
	['↑', '^'],
	['↓', 'v'],
	['░', '.'],
	['▁▂', '_'],
	['…', '~'],
	['★', '*'],
	['◆', '#'],
	['○◇', '+'],
	['●', 'o'],
	['«»„“”', '"'],
	['’‘', "'"],
	['–—', '-'],
	['\u00a0\u202f¿¡', ' '],
	...[...'łŁßºª'].map((letter, index): [string, string] => [letter, 'lLsoa'.charAt(index)]),
];
const ASCII = new Map(ASCII_FALLBACKS.flatMap(([glyphs, ascii]) => [...glyphs].map(glyph => [glyph, ascii] as const)));

function toAscii(run: string): string {
	const known = [...run.normalize('NFD').replace(/\p{M}/gu, '')].map(glyph => ASCII.get(glyph) ?? glyph).join('');
	return known.replace(/[^ -~]+/g, rest => '?'.repeat(stringWidth(rest)));
}

const COLOUR = /\x1b\[(?:[349]\d|10\d)(?:;\d+)*m/g;

/**
 * Takes out of a frame the colours and characters that a terminal cannot show, keeping every column in place. The
 * `kept` letters are never replaced, since the game could not be played without them.
 */
export function degrade(frame: string, {colours, unicode}: Capabilities, kept = ''): string {
	const coloured = colours === 0 ? frame.replace(COLOUR, '') : frame;
	return unicode ? coloured : coloured.replace(new RegExp(`[^\\0-\\x7f${kept}]+`, 'g'), toAscii);
}
