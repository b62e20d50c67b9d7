import {createContext, useContext} from 'react';
import {ENGLISH_CATALOGUE} from '../../messages/catalogue.ts';

export const CatalogueContext = createContext(ENGLISH_CATALOGUE);

/** The viewer's catalogue, for a component that is not given the interface's state. */
export const useSay = () => useContext(CatalogueContext);
