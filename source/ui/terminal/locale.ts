/** The locales that mean an old code page when they name no encoding, from glibc's list. All newer ones are UTF-8. */
const OLD_CODE_PAGE = `aa_DJ af_ZA an_ES ar_AE ar_BH ar_DZ ar_EG ar_IQ ar_JO ar_KW ar_LB ar_LY ar_MA ar_OM ar_QA ar_SA
	ar_SD ar_SY ar_TN ar_YE ast_ES be_BY bg_BG br_FR bs_BA ca_AD ca_ES ca_FR ca_IT cs_CZ cy_GB da_DK de_AT de_BE de_CH
	de_DE de_IT de_LU el_CY el_GR en_AU en_BW en_CA en_DK en_GB en_HK en_IE en_NZ en_PH en_SG en_US en_ZA en_ZW es_AR
	es_BO es_CL es_CO es_CR es_DO es_EC es_ES es_GT es_HN es_MX es_NI es_PA es_PE es_PR es_PY es_SV es_US es_UY es_VE
	et_EE eu_ES eu_FR fi_FI fo_FO fr_BE fr_CA fr_CH fr_FR fr_LU ga_IE gd_GB gl_ES gv_GB he_IL hr_HR hsb_DE hu_HU id_ID
	is_IS it_CH it_IT ja_JP ka_GE kk_KZ kl_GL ko_KR ku_TR kw_GB lg_UG lt_LT lv_LV mg_MG mi_NZ mk_MK ms_MY mt_MT nb_NO
	nl_BE nl_NL nn_NO oc_FR om_KE pl_PL pt_BR pt_PT ro_RO ru_RU ru_UA sk_SK sl_SI so_DJ so_KE so_SO sq_AL st_ZA sv_FI
	sv_SE tg_TJ th_TH tl_PH tr_CY tr_TR uk_UA uz_UZ wa_BE xh_ZA yi_US zh_CN zh_HK zh_SG zh_TW zu_ZA`;

/** Whether the terminal reads UTF-8, by its locale variables. Windows has none, and macOS has no old code pages. */
export function usesUtf8(environment: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
	const locale = environment.LC_ALL || environment.LC_CTYPE || environment.LANG;
	if (!locale) return platform === 'win32';
	const namesNoEncoding = /^(eo|syr|[a-z]{2,3}_[A-Z]{2})(@(?!euro)\w+)?$/.test(locale);
	if (!namesNoEncoding) return /utf-?8/i.test(locale);
	return platform === 'darwin' || !OLD_CODE_PAGE.split(/\s+/).includes(locale);
}
