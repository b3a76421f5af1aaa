import{a as N,b as w,c as S}from"./chunk-FYSRWGIC.js";import{b as f,c as y}from"./chunk-HA6NGIAD.js";import{d as c,e as b,m as n,o as k,t as h}from"./chunk-HSDJTO7T.js";var C=["turn_seconds","question_words"],M=["winning_score","head_start","best_of","equal_turns"];function z(s,r,l){let{speakers:m}={...s.defaults,...r},o=S(s,r),a=r.language??o?.language??s.defaults.language,u=[...new Set([a,...o?.languages??[]])],g={id:"",name:n("automatic")},_=s.packs.filter(e=>e.language===a).sort((e,i)=>+i.own-+e.own),t=s.personalities.map(e=>({id:e,name:n(`personality_${e}`)}));return c`<div class="fields">
${f(n("language"),u.map(e=>({id:e,name:k(e)})),a,e=>l({language:e,pack:void 0}))}
${f(n("pack"),[g,..._],r.pack??"",e=>l({pack:e||void 0}))}
${o?.kind==="model"?f(n("personality"),[g,...t],r.personality??"",e=>l({personality:e||void 0})):b}
</div>
<fieldset ?hidden=${!s.speakers.length}>
<legend>${n("speakers")}</legend>
<div class="fields">
${s.speakers.map(({id:e,name:i})=>y(i,m.includes(e),p=>l({speakers:p?[...m,e]:m.filter(d=>d!==e)})))}
</div>
</fieldset>`}function F(s,r,l,m,o){let a={...r,...l},u=t=>a.mode==="versus"||!M.includes(t),g=t=>{let[e=0,i=0]=s.limits[t]??[],p=C.includes(t),d=t==="head_start"?Math.min(i,a.winning_score-1):i,E=({target:O})=>{let $=O,v=Number($.value);$.setCustomValidity(p&&v&&v<e?n("zero_or_more",{n:e}):""),$.validity.valid&&o({[t]:v})},R=t in l?a[t]:Math.min(a[t],d);return c`<label>${n(t)}
<input type="number" required min=${p?0:e} max=${d} step=${t==="best_of"?2:1}
.value=${`${R}`} @input=${E} />
</label>`},_=t=>e=>{let i=m.map((p,d)=>a.players?.[d]??[]);i[t]=h(e).split(",").map(p=>p.trim()).filter(Boolean),o({players:i})};return c`<div class="fields">
${N.filter(u).map(g)}
${a.head_start&&u("head_start")?f(n("head_start_team"),m.map((t,e)=>({id:`${e+1}`,name:t})),`${a.head_start_team}`,t=>o({head_start_team:Number(t)})):b}
</div>
<div>${w.filter(u).map(t=>y(n(t),a[t],e=>o({[t]:e})))}</div>
${(a.rotate_askers?m:[]).map((t,e)=>c`<label>${n("players",{team:t})}<input .value=${a.players?.[e]?.join(", ")??""} @change=${_(e)} /></label>`)}`}export{F as ruleOptions,z as tableOptions};
