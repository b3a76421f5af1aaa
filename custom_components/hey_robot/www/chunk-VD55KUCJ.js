import{a as J,b as Q,c as X}from"./chunk-6QZZ33KC.js";import{a as Z,b as k,c as O,d as D}from"./chunk-GFTJNE37.js";import{G as K,I as A,J as W,N as Y,a as y,b as U,d as g,e as v,h as q,i as $,j as B,l as H,m as n,o as w,p as N,q as V,r as z,s as j,t as E,u as L,v as G,w as M}from"./chunk-ARHEMB5M.js";var P=class{constructor(o){this.hass=o;this.close=()=>{}}open(o,e){let{connection:a}=this.hass(),i,s,d=0,m=0,c=()=>{clearTimeout(s),i=void 0,m++},t=()=>{i?.().catch(()=>{}),c()},r=()=>{c(),e("offline")},f=()=>{t(),e("offline"),s=setTimeout(h,J(d++))},h=async()=>{t();let b=m,l=u=>{b===m&&(u.closed?f():o(u))};try{let u=await a.subscribeMessage(l,{type:"hey_robot/subscribe"},{resubscribe:!1});if(b!==m)return await u();i=u,d=0}catch{b===m&&f()}};a.addEventListener("ready",h),a.addEventListener("disconnected",r),this.close=()=>{a.removeEventListener("ready",h),a.removeEventListener("disconnected",r),t()},h()}async send(o){let e=this.hass();try{return await e.connection.sendMessagePromise(o)}catch(a){let{message:i,translation_key:s,translation_placeholders:d}=a,m=s?await e.loadBackendTranslation("exceptions","hey_robot"):void 0,c=(r,f)=>m?.(`component.hey_robot.exceptions.${r}.message`,f),t=c(s,{...d,field:c(`field_${d?.field}`)||(d?.field??"")});throw new Error(t||i||n("not_connected"),{cause:s})}}};var F=p=>`${p?.language} ${p?.dockedSidebar}`,I=class extends L{constructor(){super(...arguments);this.session=new X(new P(()=>this.hass))}shouldUpdate(){let e=this.hass?.language;return e!==this.loadedLanguage&&H(e).then(()=>this.loadedLanguage=e),!!this.loadedLanguage}};y([q({attribute:!1,hasChanged:(e,a)=>F(e)!==F(a)})],I.prototype,"hass",2),y([$()],I.prototype,"loadedLanguage",2);var ee=["winning_score","head_start","best_of","turn_seconds","hints","question_words","answer_words"],te=["equal_turns","fouls_cost_turn","free_rephrase","rotate_askers","harder_cards"],le=["turn_seconds","question_words"],pe=["winning_score","head_start","best_of","equal_turns"],se=({robots:p,defaults:o},{robot:e=o.robot})=>p.find(({id:a})=>a===e);function ae(p,o){let e=se(p,o),a=e?.languages.find(s=>s===o.language),i=p.packs.find(({id:s})=>s===o.pack);return{...o,language:a,pack:i?.language===(a??e?.language)?i?.id:void 0,personality:e?.kind==="model"?o.personality:void 0}}function ne(p,o){let{language:e,pack:a,personality:i}=o;return[e&&w(e),p.packs.find(({id:s})=>s===a)?.name,i&&n(`personality_${i}`),...ee.map(s=>s in o&&`${n(s)}: ${o[s]}`),...te.map(s=>s in o&&`${n(s)} ${o[s]?"✓":"✗"}`)].filter(s=>typeof s=="string")}function ie(p,o,e){let{speakers:a}={...p.defaults,...o},i=se(p,o),s=o.language??i?.language??p.defaults.language,d=[...new Set([s,...i?.languages??[]])],m={id:"",name:n("automatic")},c=p.personalities.map(t=>({id:t,name:n(`personality_${t}`)}));return g`<div class="fields">
${k(n("language"),d.map(t=>({id:t,name:w(t)})),s,t=>e({language:t,pack:void 0}))}
${k(n("pack"),[m,...p.packs.filter(t=>t.language===s)],o.pack??"",t=>e({pack:t||void 0}))}
${i?.kind==="model"?k(n("personality"),[m,...c],o.personality??"",t=>e({personality:t||void 0})):v}
</div>
<fieldset ?hidden=${!p.speakers.length}>
<legend>${n("speakers")}</legend>
<div class="fields">
${p.speakers.map(({id:t,name:r})=>O(r,a.includes(t),f=>e({speakers:f?[...a,t]:a.filter(h=>h!==t)})))}
</div>
</fieldset>`}function oe(p,o,e,a,i){let s={...o,...e},d=t=>s.mode==="versus"||!pe.includes(t),m=t=>{let[r=0,f=0]=p.limits[t]??[],h=le.includes(t),b=t==="head_start"?Math.min(f,s.winning_score-1):f,l=({target:R})=>{let T=R,C=Number(T.value);T.setCustomValidity(h&&C&&C<r?n("zero_or_more",{n:r}):""),T.validity.valid&&i({[t]:C})},u=t in e?s[t]:Math.min(s[t],b);return g`<label>${n(t)}
<input type="number" required min=${h?0:r} max=${b} step=${t==="best_of"?2:1}
.value=${`${u}`} @input=${l} />
</label>`},c=t=>r=>{let f=a.map((h,b)=>s.players?.[b]??[]);f[t]=E(r).split(",").map(h=>h.trim()).filter(Boolean),i({players:f})};return g`<div class="fields">
${ee.filter(d).map(m)}
${s.head_start&&d("head_start")?k(n("head_start_team"),a.map((t,r)=>({id:`${r+1}`,name:t})),`${s.head_start_team}`,t=>i({head_start_team:Number(t)})):v}
</div>
<div>${te.filter(d).map(t=>O(n(t),s[t],r=>i({[t]:r})))}</div>
${(s.rotate_askers?a:[]).map((t,r)=>g`<label>${n("players",{team:t})}<input .value=${s.players?.[r]?.join(", ")??""} @change=${c(r)} /></label>`)}`}var re=U(':host{container-type:inline-size}.rules,.own{font-size:.92em}.teams,.presets{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:.6em}.teams label{position:relative}.teams label input{padding-inline:2em;box-shadow:inset 0 0 0 2px var(--team);font-size:1.1em;font-weight:800}.teams label .icon{position:absolute;top:.85em;right:.7em;color:var(--soft);scale:.8}.teams label .shape{position:absolute;top:1.1em;left:.85em}fieldset .row{gap:0 1.2em}.presets div{position:relative;display:flex;flex-wrap:wrap;align-content:start;align-items:center;gap:.25em .35em;padding:.8em .6em .9em;border-radius:1em;background:var(--cream);box-shadow:inset 0 -.3em #4a3a7a44,0 1px 3px #0003;color:var(--night);transition:translate .15s}.presets div:hover{translate:0 -3px}.presets div.children{background:var(--mint)}.presets div.party{background:var(--lilac)}.presets div.coop{background:var(--rose)}.presets div button{all:unset;font-size:1.05em;font-weight:900;line-height:1.1;cursor:pointer}.presets div button:after{content:"";position:absolute;z-index:1;inset:0}.presets div:has(:focus-visible){outline:3px solid var(--ink);outline-offset:2px}.presets div span{width:100%;font-size:.82em}.presets div mark{position:absolute;top:-.6em;right:.6em;padding:.1em .6em;border-radius:1em;background:#5b3fe0;color:#fff}.fields{display:grid;grid-template-columns:repeat(auto-fill,minmax(11em,1fr));align-items:end;gap:.6em}@container (width > 36em){.presets{grid-template-columns:repeat(4,minmax(0,1fr))}.rules{grid-auto-columns:1fr;grid-auto-flow:column;gap:1em;margin-bottom:.6em}}');var de={classic:"grid",children:"heart",party:"star",coop:"invite"},_=class extends L{constructor(){super(...arguments);this.resets=0;this.online=!1;this.change=e=>{this.edited={...this.chosen,teams:this.teams,...e}}}willUpdate(){let e=this.session.connection==="online";e&&!this.online&&this.attempt(this.session.send("get_setup")).then(a=>this.setup=a??this.setup),this.online=e}get chosen(){let{setup:e,edited:a}=this;return e?ae(e,a??e.last):{}}get usualTeams(){return this.setup?.defaults.teams.map(e=>N(e))??[]}get teams(){return this.edited?.teams??this.chosen.teams?.map(e=>N(e))??this.usualTeams}render(){let{setup:e,chosen:a,teams:i,change:s}=this,{preset:d="classic"}=a,m=e?.presets.find(({id:l})=>l===d)?.rules;if(!e||!m)return z(this.error);let{status:c}=this.game,t=Z(e),r=a.robot??e.defaults.robot,f=e.presets.map(({id:l})=>({id:l,name:n(`preset_${l}`)})),h=l=>u=>s({teams:i.with(l,E(u))}),b=ne(e,a);return g`<div class="stack">
${c==="idle"?A(K,a.winning_score??m.winning_score):v}
${c==="idle"||c==="finished"?v:g`<p class="note">${n("replaces_game")}</p>`}
${Q(this.game)?g`<p class="note">${n("ends_series")}</p>`:v}
${e.unspoken_language?g`<p class="note">${n("unspoken",{language:w(e.unspoken_language)})}</p>`:v}
<div class="teams">
${i.map((l,u)=>g`<label class="t${u+1}"><i class="shape"></i>
<input aria-label=${n("team_number",{n:u+1})} maxlength=${Y.name} .value=${l} @input=${h(u)} />
${M("edit")}
</label>`)}
</div>
${D(n("who_answers"),t,r,l=>s({robot:l}))}
${r==="room_speaker"?g`<small>${n("room_explained")}</small>`:v}
${b.length?g`<p class="note row spread own">
<span class="grow"><b>${n("own_choices")}</b> ${b.join(" · ")}</span>
<button class="chip" @click=${this.reset}>${n("reset")}</button>
</p>`:v}
<h3>${n("pick_preset")}</h3>
<div class="presets">
${e.presets.map(({id:l,suggested:u,rules:R})=>g`<div class=${l} aria-busy=${l===this.starting}>
${M(de[l])}
<button aria-describedby=${l} @click=${()=>this.start(l)}>${n(`preset_${l}`)}</button>
<span id=${l}>${this.about(l,{...R,...a})}${u?g`<mark>${n("suggested")}</mark>`:v}</span>
</div>`)}
</div>
${z(this.error)}
<details>
<summary>${n("details")}</summary>
<form class="stack box" @submit=${j(()=>this.start(d))}>
${k(n("based_on"),f,d,l=>s({preset:l}))}
${ie(e,a,s)}
${B(this.resets,oe(e,m,a,i.slice(0,m.mode==="coop"?1:2),s))}
<button class="primary">${n("start")}</button>
</form>
</details>
</div>`}about(e,a){let{head_start:i,head_start_team:s,question_words:d,best_of:m,winning_score:c}=a;return n(`preset_${e}_about`,{team:this.teams[s-1]??"",head_start:Math.min(i,c-1),question_words:d||"∞",best_of:m})}reset(){let{robot:e,preset:a,players:i,speakers:s}=this.chosen;this.edited={teams:this.teams,robot:e,preset:a,players:i,speakers:s},this.resets++}async start(e){let a=this.find("form");if(a&&!a.checkValidity()){a.parentElement?.setAttribute("open",""),a.reportValidity();return}if(this.starting)return;this.starting=e;let{revision:i,status:s}=this.game,d=this.teams.map((t,r)=>t.trim()||n("team_number",{n:r+1})),m=d.every((t,r)=>t===this.usualTeams[r])?void 0:d,c={...this.chosen,teams:m,preset:e,revision:i,replace:s!=="idle"};await this.attempt(this.session.send("start_game",c))&&this.dispatchEvent(new Event("started")),this.starting=void 0}};_.styles=[G,W,re],y([$()],_.prototype,"setup",2),y([$()],_.prototype,"edited",2),y([$()],_.prototype,"starting",2),y([$()],_.prototype,"resets",2),_=y([V("hey-robot-new-game")],_);export{I as a};
