// The two questions before a guest is in: the invite, if the address lacks it, and their name.
import {type InputHTMLAttributes, useEffect, useState} from 'react';
import {nameFault} from '../../core/game/players.ts';
import {LIMITS} from '../../core/game/rules.ts';
import type {JoinFault} from '../../protocol/guest-link.ts';
import {secretIn} from '../../protocol/invite.ts';
import type {Catalogue} from '../messages/catalogue.ts';
import {faultText, lineUpFaultText} from '../text/faults.ts';
import {LanguageChoice, Logo, type SeatProps, useSay} from './controls.tsx';
import {lastName} from './seat.ts';

/** A browser does not say why a socket failed, so all such failures get one sentence. A guest here has no use for "secret". */
export function refusalLine(say: Catalogue, fault: JoinFault): string {
	if (fault.code === 'unreachable' || fault.code === 'not-a-room') return say.page.noAnswer();
	if (fault.code === 'wrong-secret') return say.page.wrongInvite();
	return faultText(say, {...fault, host: location.host, opening: false, hasKey: false});
}

type QuestionProps = {
	label: string;
	about?: string;
	button: string;
	problem?: string;
	isBusy?: boolean;
	input: InputHTMLAttributes<HTMLInputElement>;
	/** Takes the answer, or returns what is wrong with it. */
	onAnswer(text: string): string | undefined;
};

/** A form of one field. */
export function Question({label, about, button, problem, isBusy, input, onAnswer}: QuestionProps) {
	const [objection, setObjection] = useState<string>();
	const shown = objection ?? problem;
	return (
		<form
			className="question"
			onSubmit={event => {
				event.preventDefault();
				setObjection(onAnswer(String(new FormData(event.currentTarget).get('answer'))));
			}}
		>
			<label htmlFor="answer">{label}</label>
			<input
				id="answer"
				name="answer"
				enterKeyHint="go"
				autoCorrect="off"
				spellCheck={false}
				aria-describedby="remark"
				{...input}
			/>
			<button type="submit" className="main" disabled={isBusy}>
				{button}
			</button>
			<p id="remark" className={shown ? 'bad' : 'muted'} aria-live="assertive">
				{shown ?? about}
			</p>
		</form>
	);
}

export function InviteForm({
	problem,
	tried,
	onSecret,
}: {
	problem?: string;
	tried?: string;
	onSecret(secret: string, typed: string): void;
}) {
	const say = useSay();
	function onAnswer(text: string): string | undefined {
		if (text.trim() === '') return say.joinScreen.noInvite();
		const secret = secretIn(text);
		return secret.ok ? void onSecret(secret.value, text) : faultText(say, secret.fault);
	}
	const {label, about} = say.joinScreen.invite;
	return (
		<main className="sheet centred">
			<Logo />
			<Question
				label={label()}
				about={about()}
				button={say.page.next()}
				input={{defaultValue: tried, autoFocus: true, autoCapitalize: 'characters', autoComplete: 'off'}}
				{...{problem, onAnswer}}
			/>
			<LanguageChoice />
		</main>
	);
}

/** The parts of a `Question` that asks for a name. */
export const askingName = (say: Catalogue, name: string, onName: (name: string) => void) => ({
	label: say.joinScreen.name.label(),
	// A letter may take two of the units that a browser counts.
	input: {defaultValue: name, maxLength: 2 * LIMITS.nameLength.max, autoComplete: 'nickname'},
	onAnswer(text: string): string | undefined {
		const fault = nameFault(text);
		return fault ? lineUpFaultText(say, fault) : void onName(text.trim());
	},
});

export function NameForm({state, seat, onOtherInvite}: SeatProps & {onOtherInvite(problem: string): void}) {
	const {say, refused, isDialling} = state;
	const problem = refused && refusalLine(say, refused);
	const isWrongInvite = refused?.code === 'wrong-secret' || refused?.code === 'no-room';
	useEffect(() => {
		if (isWrongInvite && problem) onOtherInvite(problem);
	});
	const question = askingName(say, lastName(), name => seat.join(name));
	return (
		<main className="sheet centred">
			<Logo />
			<p className="muted">{say.joinScreen.heading()}</p>
			<Question
				{...question}
				input={{...question.input, autoFocus: true}}
				about={say.joinScreen.name.about()}
				button={isDialling ? say.joinScreen.joining() : say.page.join()}
				problem={problem}
				isBusy={isDialling}
			/>
			<LanguageChoice />
		</main>
	);
}
