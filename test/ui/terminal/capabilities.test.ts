import {WriteStream} from 'node:tty';
import {expect, it} from 'vitest';
import {degrade, detectCapabilities} from '../../../source/ui/terminal/capabilities.ts';

it.each([
	[{TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', CI: 'true'}, 'linux', {colours: 256, unicode: true}],
	[{TERM: 'xterm-256color', LANG: 'C.utf8', NO_COLOR: '1'}, 'linux', {colours: 0, unicode: true}],
	[{TERM: 'xterm-256color', LANG: 'C.UTF-8', LC_ALL: 'C'}, 'linux', {unicode: false}],
	[{TERM: 'linux', LANG: 'C.UTF-8'}, 'linux', {unicode: false}],
	...['en_IN', 'sr_RS', 'vi_VN', 'sr_RS@latin', 'be_BY@latin', 'kok_IN', 'de_DE.UTF-8@euro'].map(LANG => [
		{LANG},
		'linux',
		{unicode: true},
	]),
	...['en_US', 'de_DE@euro', 'be_BY', 'ja_JP', 'vi_VN.TCVN', 'POSIX', 'en'].map(LANG => [
		{LANG},
		'linux',
		{unicode: false},
	]),
	[{LANG: 'en_US'}, 'darwin', {unicode: true}],
	[{TERM: 'alacritty'}, 'linux', {colours: 256}],
	[{TERM: 'foot'}, 'linux', {colours: 256}],
	[{TERM: 'wezterm'}, 'linux', {colours: 256}],
	[{TERM: 'tmux-256color'}, 'linux', {colours: 256}],
	[{TERM: 'tmux-256color', FORCE_COLOR: '0'}, 'linux', {colours: 256}],
	[{TERM: 'xterm-256color', FORCE_COLOR: '1'}, 'linux', {colours: 256}],
	[{TERM: 'vt100', FORCE_COLOR: '2'}, 'linux', {colours: 256}],
	[{}, 'win32', {unicode: true}],
	[{COLORFGBG: '0;15'}, 'linux', {background: 'light'}],
	[{COLORFGBG: '15;default;0'}, 'linux', {background: 'dark'}],
])('reads %j on %s', (environment, platform, capabilities) => {
	expect(detectCapabilities(environment, platform, WriteStream.prototype.getColorDepth)).toMatchObject(capabilities);
});

it('takes out colour but keeps emphasis', () => {
	expect(degrade('\x1b[1m\x1b[38;5;32m╭A\x1b[39m\x1b[22m', {colours: 0, unicode: true})).toBe('\x1b[1m╭A\x1b[22m');
});

it('falls back to ASCII column for column', () => {
	expect(degrade('╭─╮┏━┓ Zoë 李 ✓', {colours: 16, unicode: false})).toBe('+-+#=# Zoe ?? +');
});
